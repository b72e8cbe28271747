package jdk

// SharesClasses reports whether the JDK's own classes come from the class data
// archive, and so take no Metaspace. Only JDK 17 has one.
func (c *Config) SharesClasses() bool {
	return c.Version >= V17 && c.UseCompressedClassPointers && !c.unshared
}

// ArchiveRegions is the bytes in use in the regions at the top of the heap, lowest
// first, into which JDK 17's G1 maps the objects of its class data archive. The
// archive was made with regions of 1 MB, so in a larger region the open part
// starts behind a filler. Measured with -Xlog:gc+heap+region=trace on 17.0.15.
func (c *Config) ArchiveRegions() []int64 {
	if !c.SharesClasses() || c.Collector != G1 || !c.UseCompressedOops || c.Heap.Max < 2*c.Heap.RegionSize {
		return nil
	}
	const open, closed = 468 * K, 480 * K
	return []int64{c.Heap.RegionSize - M + open, closed}
}
