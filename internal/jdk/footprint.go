package jdk

// Amount is a number of objects and their bytes in all.
type Amount struct {
	Bytes, Objects int64
}

// Cost is what the JDK allocates behind the program's back in doing something.
type Cost struct {
	Retained, Garbage Amount
	// Needs is the key of a cost that others share, and that is paid once, before this one.
	Needs string
}

// Burst is a stretch of start-up on the main thread, in bytes.
type Burst struct {
	Live, Garbage int64
	Rooted        int64 // the part of Live that a collection meets before the program's roots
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
//
// Those of JDKs 7, 8 and 17 are measured by testdata/footprint/Footprint.java,
// and that of 1.3 is fitted to the published listings. Each leaves out what the
// simulation really allocates. JDK 1.2.2 has ClassicStartup.
func (c *Config) StartupFootprint() StartupFootprint {
	if c.Version <= V13 {
		return StartupFootprint{Bursts: []Burst{
			{Live: 291696, Transient: 656, Garbage: 229376},
			{Live: 57144, Transient: 7992, Garbage: 219952},
		}}
	}
	narrow := forVersion(c,
		Burst{Live: 206560, Soft: 11392, Garbage: 78136},
		Burst{Live: 249880, Rooted: 58000, Soft: 11768, Garbage: 102752},
		Burst{Live: 458648, Rooted: 90000, Soft: 200, Garbage: 83520})
	wide := forVersion(c,
		Burst{Live: 275160, Soft: 17168, Garbage: 96712},
		Burst{Live: 334520, Rooted: 80000, Soft: 17456, Garbage: 126440},
		Burst{Live: 621904, Rooted: 120000, Soft: 296, Garbage: 117232})
	// A compiler thread takes a buffer to resolve a string. How many
	// have done so early in main is a race; these are the likelier outcomes.
	startup := StartupFootprint{Bursts: []Burst{narrow}, ServiceThreads: forVersion(c, nil, []int64{24}, []int64{96, 48})}
	if len(c.ArchiveRegions()) > 0 { // most of what would be made is mapped from the archive instead
		startup.Bursts[0] = Burst{Live: 90208, Garbage: 7768}
	} else if !c.UseCompressedOops {
		startup.Bursts[0] = wide
	}
	return startup
}

func forVersion[T any](c *Config, on7, on8, on17 T) T {
	switch c.Version {
	case V7:
		return on7
	case V8:
		return on8
	}
	return on17
}

// ShutdownFootprint is what the thread that ends the JVM allocates.
func (c *Config) ShutdownFootprint() Burst { return Burst{Garbage: 512} }

// BufferReserve is the bytes at the end of a thread's buffer that are never
// used: room for a filler, and on JDK 17 for compiled code to prefetch into.
func (c *Config) BufferReserve() int64 {
	if c.Version >= V17 {
		return 576
	}
	return c.Layout.Align(int64(c.Layout.ArrayHeader))
}
