package jdk

// Metadata is what describes some classes outside the heap, in bytes. Class is the
// part that goes to the compressed class space, where there is one.
type Metadata struct {
	Data, Class int64
}

// Plus adds n times another amount.
func (m Metadata) Plus(n int, other Metadata) Metadata {
	return Metadata{m.Data + int64(n)*other.Data, m.Class + int64(n)*other.Class}
}

// MetadataCosts are what classes take.
type MetadataCosts struct {
	Boot Metadata
	// A class of the program takes Class, and so much for each field and for
	// each method. The method is one of four lines, whatever its real length.
	Class, Field, Method Metadata
	// HotMethod is the profile of such a method.
	HotMethod Metadata
	// A proxy class takes Proxy, and so much for each method of its interfaces.
	Proxy, ProxyMethod Metadata
	// ProxyGarbage is the heap that generating a proxy class goes through.
	ProxyGarbage Amount
}

// MetadataCosts are this JDK's. A JDK that logs none has none.
func (c *Config) MetadataCosts() MetadataCosts {
	of := func(name string) Metadata { return c.metadata("metadata", name) }
	boot := "boot"
	if c.SharesClasses() { // the rest is in the class data archive
		boot = "shared boot"
	}
	garbage := c.JDK.figure("metadata", "proxy garbage")
	return MetadataCosts{
		Boot: of(boot), Class: of("class"), Field: of("field"), Method: of("method"), HotMethod: of("hot method"),
		Proxy: of("proxy"), ProxyMethod: of("proxy method"), ProxyGarbage: Amount{garbage[0], garbage[1]},
	}
}

// metadata reads a row, whose third number is the profiles of the methods that become hot.
func (c *Config) metadata(kind, name string) Metadata {
	f := c.JDK.figure(kind, name)
	if c.Compiles() {
		return Metadata{f[0] + f[2], f[1]}
	}
	return Metadata{f[0], f[1]}
}

// LoadsKind names the figures for the classes that a first use loads, of which most are in the archive if that is used.
func (c *Config) LoadsKind() string {
	if c.SharesClasses() {
		return "shared loads"
	}
	return "loads"
}

// BootClasses is how many classes the JVM has loaded by the time that a program
// asks its ClassLoadingMXBean.
func (c *Config) BootClasses() int { return int(c.JDK.figure("count", "classes")[0]) }

// JVMDaemons is how many threads of its own the JVM shows to its ThreadMXBean.
func (c *Config) JVMDaemons() int { return int(c.JDK.figure("count", "daemons")[0]) }

// MaxThreads is how many threads the simulated host lets the JVM start. A 64-bit
// JVM runs out of Linux's 32768 process numbers, of which a few hundred are taken;
// a 32-bit one runs out of the 2 GB that its heap and its stacks share.
func (c *Config) MaxThreads() int {
	const numbers = 32_000
	if c.JDK.Build.Bits == 32 {
		return int(min(numbers, max(2*G-c.Heap.Max, 0)/max(c.StackSize, 64*K)))
	}
	return numbers
}
