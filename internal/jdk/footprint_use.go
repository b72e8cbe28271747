package jdk

// FirstUse is what the JDK allocates for itself when a program first uses
// something, beyond what heaptest's own library allocates in doing the same.
//
// A key is the name of a library class that is being initialised, or one of
// "first lambda", "first concat" and "first line". The keys "program class",
// "lambda", "concat site", "thread" and "line" are charged each time.
func (c *Config) FirstUse(key string) Cost {
	switch c.Version {
	case V122:
		return classicFirstUse(key)
	}
	return Cost{}
}
