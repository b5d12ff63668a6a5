package render

import (
	"cmp"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// mostVertices bounds one draw call, and so the memory that the batch keeps.
const mostVertices = 1 << 16

// vertex is where a corner lies on the screen, and in the texture from 0 to 1.
type vertex struct{ x, y, u, v float32 }

// vertexColor is a corner's colour, padded to the size of a vertex.
//
// SDL's software renderer steps through texture coordinates by the size of a colour, and sdl2-compat
// widens each colour to 16 bytes. With any other size it reads wrong coordinates, takes rectangles
// for triangles, and drops the large ones.
type vertexColor struct {
	color sdl.Color
	_     [12]byte
}

// The sizes that SDL is told, in bytes.
const (
	vertexSize = int(unsafe.Sizeof(vertex{}))
	colorSize  = int(unsafe.Sizeof(vertexColor{}))
	indexSize  = int(unsafe.Sizeof(int32(0)))
)

// batch gathers polygons that share a texture and a blend mode, and sends them to SDL in one call.
type batch struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	blend    Blend
	vertices []vertex
	colors   []vertexColor
	indices  []int32
	calls    int
}

// add queues a convex part of a draw command.
func (b *batch) add(m *drawCommand, polygon []physics.Vec) (err error) {
	if len(polygon) < 3 {
		return nil
	}
	if m.from.texture != b.texture || m.paint.blend != b.blend || len(b.vertices) > mostVertices {
		err = b.flush()
		b.texture = m.from.texture
		b.blend = m.paint.blend
	}
	first := int32(len(b.vertices))
	textureSize := vec(m.from.textureSize)
	for i, corner := range polygon {
		next := vertex{x: float32(corner.X), y: float32(corner.Y)}
		if b.texture != nil {
			texel := m.texel(corner)
			next.u = share(texel.X, textureSize.X)
			next.v = share(texel.Y, textureSize.Y)
		}
		b.vertices = append(b.vertices, next)
		b.colors = append(b.colors, vertexColor{color: m.paint.color})
		// Split into a fan like this, an upright rectangle is one quick blit to the software renderer.
		if i >= 2 {
			b.indices = append(b.indices, first, first+int32(i)-1, first+int32(i))
		}
	}
	return err
}

// share returns how far along a texture a texel is. One outside it would have SDL drop the whole batch.
func share(texel, size float64) float32 { return float32(physics.Clamp(texel/size, 0, 1)) }

func (b *batch) flush() error {
	if len(b.vertices) == 0 {
		return nil
	}
	var err error
	if b.texture != nil {
		err = b.texture.SetBlendMode(sdlBlends[b.blend])
	} else {
		err = b.renderer.SetDrawBlendMode(sdlBlends[b.blend])
	}
	drawErr := b.renderer.RenderGeometryRaw(b.texture,
		&b.vertices[0].x, vertexSize,
		&b.colors[0].color, colorSize,
		&b.vertices[0].u, vertexSize,
		len(b.vertices), unsafe.Pointer(&b.indices[0]), len(b.indices), indexSize)
	b.vertices = b.vertices[:0]
	b.colors = b.colors[:0]
	b.indices = b.indices[:0]
	b.calls++
	return cmp.Or(err, drawErr)
}
