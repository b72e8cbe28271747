package jdk

// Amount is a number of objects and their bytes in all.
type Amount struct {
	Bytes, Objects int64
}

// Cost is what the JDK allocates behind the program's back in doing something.
type Cost struct {
	Retained, Garbage Amount
}

// Burst is a stretch of start-up on the main thread, in bytes.
type Burst struct {
	Live, Garbage int64
	Transient     int64 // held by dead old objects, so freed by the first full collection
	Soft          int64 // caches that go when memory runs out
}

// StartupFootprint is what a JVM does to its heap before main.
type StartupFootprint struct {
	Bursts []Burst
	// ServiceThreads is what each of the JVM's own threads allocates. Little as
	// it is, each takes a whole buffer for it.
	ServiceThreads []int64
}

// StartupFootprint is what this JVM does to its heap before main.
func (c *Config) StartupFootprint() StartupFootprint {
	switch c.Version {
	case V13:
		return StartupFootprint{Bursts: []Burst{{Live: 291696, Transient: 656, Garbage: 229376}, {Live: 57544, Transient: 7992, Garbage: 219736}}}
	case V7:
		return StartupFootprint{Bursts: []Burst{{Live: 217000, Garbage: 80000}}}
	case V8:
		return StartupFootprint{Bursts: []Burst{{Live: 261000, Garbage: 100000}}, ServiceThreads: []int64{64}}
	}
	return StartupFootprint{Bursts: []Burst{{Live: 458000, Garbage: 300000}}, ServiceThreads: []int64{64}}
}

// ShutdownFootprint is what the thread that ends the JVM allocates.
func (c *Config) ShutdownFootprint() Burst { return Burst{Garbage: 512} }

// BufferReserve is the bytes at the end of a thread's buffer that are never
// used: room for a filler, and for compiled code to prefetch into.
func (c *Config) BufferReserve() int64 { return 576 }

// FirstUse is what the JDK allocates for itself when a program first uses
// something, or each time for the keys that say so. A key is the name of a class
// that is being initialised, or one of "program class", "first lambda", "lambda",
// "first concat", "concat site", "thread", "first line" and "line".
func (c *Config) FirstUse(key string) Cost {
	return Cost{}
}

// InternedAtStart reports whether the JVM has interned a string before main.
func (c *Config) InternedAtStart(text string) bool { return text == "java" && c.Version <= V8 }
