package render

import (
	"cmp"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// mostQuads bounds one draw call, and so the memory that the batch keeps.
const mostQuads = 4096

// batch gathers quads that share a texture and a blend mode, and sends them to SDL in one call.
type batch struct {
	renderer *sdl.Renderer
	texture  *sdl.Texture
	blend    Blend
	vertices []sdl.Vertex
	indices  []int32
	calls    int
}

// quad is four corners in pixels, clockwise from the one that shows the patch's top left.
type quad [4]physics.Vec

func upright(r image.Rectangle) quad {
	return quad{vec(r.Min), vec(image.Pt(r.Max.X, r.Min.Y)), vec(r.Max), vec(image.Pt(r.Min.X, r.Max.Y))}
}

// add queues a patch of a texture. With no texture, it queues a plain fill.
func (b *batch) add(from patch, to quad, p paint) (err error) {
	if p.color.A == 0 {
		return nil
	}
	if from.texture != b.texture || p.blend != b.blend || len(b.vertices) == 4*mostQuads {
		err = b.flush()
		b.texture, b.blend = from.texture, p.blend
	}
	// Split along this diagonal, an upright quad is one quick blit to the software renderer.
	first := int32(len(b.vertices))
	b.indices = append(b.indices, first, first+1, first+2, first, first+2, first+3)
	size := vec(from.textureSize)
	for i, texel := range upright(from.rect) {
		vertex := sdl.Vertex{Position: sdl.FPoint{X: float32(to[i].X), Y: float32(to[i].Y)}, Color: p.color}
		if from.texture != nil {
			vertex.TexCoord = sdl.FPoint{X: float32(texel.X / size.X), Y: float32(texel.Y / size.Y)}
		}
		b.vertices = append(b.vertices, vertex)
	}
	return err
}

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
