package bot

import "time"

// Quickened returns the config with short waits, but the given ones for deferring and between frames.
func Quickened(c Config, deferAfter, frame time.Duration) Config {
	c.pace = &pace{deferAfter: deferAfter, frame: frame, silence: time.Second, identify: 50 * time.Millisecond, maxBackOff: 200 * time.Millisecond}
	return c
}
