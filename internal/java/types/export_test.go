package types

// CheckLibraryClass checks a top-level class of the library as strictly as one of a program.
func (c *Checker) CheckLibraryClass(k *Class) error {
	c.checkClass(k)
	c.checkLibraryDeclarations(k)
	return c.takeDiagnostics()
}

func (c *Checker) checkLibraryDeclarations(k *Class) {
	seen := map[string]bool{}
	for _, m := range k.AllMethods() { // they are not among its members until they are read
		c.checkBody(m)
		if seen[m.descriptor()] {
			c.errorf(k.env, k.decl, "method %s is declared twice", m.descriptor())
		}
		seen[m.descriptor()] = true
	}
	c.checkDeclarations(k)
	for _, nested := range k.nested {
		c.checkLibraryDeclarations(nested)
	}
}
