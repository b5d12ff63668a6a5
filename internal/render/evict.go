package render

// mostAtlasBytes is how much memory the pictures of the atlases may take, unless more than that is on show.
const mostAtlasBytes = 96 << 20

// dropIdlePixels lets go of the atlases that no sprite has been prepared from for a while. A small
// one stays while it is on show, since loading it again might cost a frame in the middle of play.
func (c *Canvas) dropIdlePixels() {
	const idleFrames, largeBytes = 3600, 12 << 20
	for _, a := range c.atlases {
		for density, cut := range a.cutOut {
			if c.frames-a.used > idleFrames && (cut.bytes > largeBytes || c.frames-a.drawn > idleFrames) {
				a.cutOut[density] = cutOut{}
			}
		}
	}
}

// dropExcessPixels lets go of the atlas that was shown longest ago, if all together take too much memory.
// It is called once a frame.
func (c *Canvas) dropExcessPixels() {
	var oldest *Atlas
	total := 0
	for _, a := range c.atlases {
		total += a.bytesHeld()
		if a.bytesHeld() > 0 && (oldest == nil || a.drawn < oldest.drawn) {
			oldest = a
		}
	}
	const shownFrames = 2
	if total > mostAtlasBytes && c.frames-oldest.drawn > shownFrames {
		clear(oldest.cutOut[:])
	}
}

func (a *Atlas) bytesHeld() int { return a.cutOut[1].bytes + a.cutOut[2].bytes }
