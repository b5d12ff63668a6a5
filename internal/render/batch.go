package render

import (
	"cmp"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// mostVertices bounds one draw call, and so the memory that the batch keeps.
const mostVertices = 1 << 16

// batch gathers polygons that share a texture and a blend mode, and sends them to SDL in one call.
type batch struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	blend    Blend
	vertices []sdl.Vertex
	indices  []int32
	calls    int
}

// add queues a convex part of a mark.
func (b *batch) add(m *mark, polygon []physics.Vec) (err error) {
	if len(polygon) < 3 {
		return nil
	}
	if m.from.texture != b.texture || m.paint.blend != b.blend || len(b.vertices) > mostVertices {
		err = b.flush()
		b.texture, b.blend = m.from.texture, m.paint.blend
	}
	// Split into a fan like this, an upright rectangle is one quick blit to the software renderer.
	first, size := int32(len(b.vertices)), vec(m.from.textureSize)
	for i, corner := range polygon {
		vertex := sdl.Vertex{Position: sdl.FPoint{X: float32(corner.X), Y: float32(corner.Y)}, Color: m.paint.color}
		if texel := m.texel(corner); b.texture != nil {
			vertex.TexCoord = sdl.FPoint{X: share(texel.X, size.X), Y: share(texel.Y, size.Y)}
		}
		if b.vertices = append(b.vertices, vertex); i >= 2 {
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
	err = cmp.Or(err, b.renderer.RenderGeometry(b.texture, b.vertices, b.indices))
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	b.calls++
	return err
}
