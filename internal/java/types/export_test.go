package types

// CheckLibraryClass checks a top-level class of the library as strictly as one of a program.
func (c *Checker) CheckLibraryClass(k *Class) error {
	c.checkClass(k)
	c.checkLibraryDeclarations(k)
	return c.takeDiagnostics()
}

func (c *Checker) checkLibraryDeclarations(k *Class) {
	for _, m := range k.AllMethods() { // they are not among its members until they are read
		c.checkBody(m)
	}
	c.checkDeclarations(k)
	for _, nested := range k.nested {
		c.checkLibraryDeclarations(nested)
	}
}
