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

// MetadataCosts are what classes take. They are differences between the heap
// summaries of runs of testdata/metadata/Metadata.java, as its README describes.
type MetadataCosts struct {
	Boot Metadata
	// A class of the program takes Class, and so much for each field and for
	// each method. The method is one of four lines, whatever its real length.
	Class, Field, Method Metadata
	Lambda               Metadata
	// A proxy class takes Proxy, and so much for each method of its interfaces.
	Proxy, ProxyMethod Metadata
	// ProxyGarbage is the heap that generating a proxy class goes through.
	ProxyGarbage Amount
}

// MetadataCosts are this JDK's. JDKs before 7 have none, since they log none.
func (c *Config) MetadataCosts() MetadataCosts {
	switch c.Version {
	case V7:
		return MetadataCosts{
			Boot: Metadata{Data: 2482 * K}, Class: Metadata{Data: 910}, Field: Metadata{Data: 21}, Method: Metadata{Data: 323},
			Lambda: Metadata{Data: 1560}, Proxy: Metadata{Data: 3443}, ProxyMethod: Metadata{Data: 413},
			ProxyGarbage: Amount{35 * K, 32},
		}
	case V8:
		return MetadataCosts{
			Boot: Metadata{2400 * K, 282 * K}, Class: Metadata{376, 515}, Field: Metadata{Data: 21}, Method: Metadata{254, 7},
			Lambda: Metadata{1117, 573}, Proxy: Metadata{2634, 568}, ProxyMethod: Metadata{358, 8},
			ProxyGarbage: Amount{35 * K, 32},
		}
	case V17:
		boot := Metadata{11 * K, 3 * K} // the rest is in the class data archive
		if !c.SharesClasses() {
			boot = Metadata{3281 * K, 296 * K} // which this JVM does not use
		}
		return MetadataCosts{
			Boot: boot, Class: Metadata{407, 524}, Field: Metadata{Data: 20}, Method: Metadata{248, 8},
			Lambda: Metadata{1085, 553}, Proxy: Metadata{3413, 544}, ProxyMethod: Metadata{370, 8},
			ProxyGarbage: Amount{41 * K, 32},
		}
	}
	return MetadataCosts{}
}

// FirstLambda is the key of the classes that a program's first lambda needs.
const FirstLambda = "first lambda"

// LibraryMetadata is what the JDK loads when a program first uses a class of the
// library. The classes that are not listed are loaded at start-up, or are small.
func (c *Config) LibraryMetadata(key string) Metadata {
	if c.Version < V7 {
		return Metadata{}
	}
	// In K: JDK 7's total, then the total and the class part of 8 and of 17.
	var k [5]int64
	switch key {
	case FirstLambda:
		k = [5]int64{0, 801, 114, 9, 2}
	case "heaptest.Format":
		k = [5]int64{464, 524, 69, 49, 12}
	case "java.util.Scanner":
		k = [5]int64{593, 651, 90, 121, 20}
	case "java.util.Date":
		k = [5]int64{628, 496, 63, 147, 24}
	case "java.util.UUID":
		k = [5]int64{289, 327, 43, 511, 66}
	case "java.util.stream.BaseStream":
		k = [5]int64{0, 272, 46, 8, 4}
	case "java.util.concurrent.ThreadPoolExecutor":
		k = [5]int64{130, 165, 21, 84, 8}
	case "java.lang.management.ManagementFactory":
		k = [5]int64{111, 100, 13, 333, 51}
	case "java.lang.reflect.Proxy":
		k = [5]int64{148, 137, 18, 115, 16}
	}
	return forVersion(c, Metadata{Data: k[0] * K}, Metadata{(k[1] - k[2]) * K, k[2] * K}, Metadata{(k[3] - k[4]) * K, k[4] * K})
}

// BootClasses is how many classes the JVM has loaded by the time that a program
// asks its ClassLoadingMXBean.
func (c *Config) BootClasses() int { return forVersion(c, 425, 494, 778) }

// JVMDaemons is how many threads of its own the JVM shows to its ThreadMXBean.
func (c *Config) JVMDaemons() int { return forVersion(c, 3, 3, 5) }

// MaxThreads is how many threads the simulated host lets the JVM start. A 64-bit
// JVM runs out of Linux's 32768 process numbers, of which a few hundred are taken;
// a 32-bit one runs out of the 2 GB that its heap and its stacks share.
func (c *Config) MaxThreads() int {
	const numbers = 32_000
	if c.Version <= V13 {
		return int(min(numbers, max(2*G-c.Heap.Max, 0)/max(c.StackSize, 64*K)))
	}
	return numbers
}
