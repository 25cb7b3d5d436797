package bot

import "time"

// Quickened returns the config with short waits, but the given ones for deferring and between frames.
func Quickened(c Config, deferAfter, frame time.Duration) Config {
	c.pace = &pace{deferAfter: deferAfter, frame: frame, silence: time.Minute, identify: 50 * time.Millisecond, call: 5 * time.Second, try: time.Minute}
	return c
}

// Impatient makes a quickened config give up soon on a silent gateway and on a hung try.
func Impatient(c Config) Config {
	c.pace.silence, c.pace.try = 2400*time.Millisecond, 3*time.Second
	return c
}
