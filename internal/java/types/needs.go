package types

import (
	"slices"

	"heaptest/internal/java/platform"
)

// Need is something in a program that only some releases of Java have.
type Need struct {
	What     string // as in "the program has ..."
	Releases platform.Releases
}

// Needs are those of the program so far, one for each set of releases.
func (c *Checker) Needs() []Need { return c.needs }

func (c *Checker) need(releases platform.Releases, what func() string) {
	releases &= platform.All
	if releases != 0 && releases != platform.All && !slices.ContainsFunc(c.needs, func(n Need) bool { return n.Releases == releases }) {
		c.needs = append(c.needs, Need{what(), releases})
	}
}

func (c *Checker) usesSyntax(release int, what string, e *env) {
	if !e.unit.library {
		c.need(platform.Since(release), func() string { return what })
	}
}

// Uses reports whether the program names a class of the library.
func (c *Checker) Uses(name string) bool { return c.Class(name).used }

// usesClass notes a class that the program names.
func (c *Checker) usesClass(k *Class, e *env) {
	if e.unit.library || !k.Library || k.used {
		return
	}
	k.used = true
	if k.Outer == nil {
		c.need(platform.Class(k.Package, k.SimpleName), func() string { return k.SimpleName })
	} else {
		c.need(platform.MemberReleases(k.Outer.Name, k.SimpleName), func() string { return k.Outer.SimpleName + "." + k.SimpleName })
	}
}

// releasesOf gives the releases in which a type has a member of the library.
func (c *Checker) releasesOf(site Type, descriptor string) (releases platform.Releases) {
	var asked []*Class // whose records cover what they inherit, and in which releases they do
	for _, k := range c.classesAbove(site) {
		if k.Library && !slices.ContainsFunc(asked, func(sub *Class) bool { return sub.IsSubclassOf(k) }) && platform.Knows(k.Name) {
			asked = append(asked, k)
			releases |= platform.MemberReleases(k.Name, descriptor)
		}
	}
	return releases
}

// nameIn spells a member for a note, with the nearest class of the library that it is used through.
func (c *Checker) nameIn(site Type, owner *Class, name string) string {
	for _, k := range c.classesAbove(site) {
		if k.Library && k.IsSubclassOf(owner) {
			owner = k
			break
		}
	}
	if name == ConstructorName {
		return "a constructor of " + owner.SimpleName
	}
	return owner.SimpleName + "." + name
}

func (c *Checker) usesField(site Type, v *Var, e *env) {
	if !e.unit.library && v.Owner.Library {
		c.need(c.releasesOf(site, v.Name), func() string { return c.nameIn(site, v.Owner, v.Name) })
	}
}

// usesMethod notes the method that a call has chosen. Where a release lacks it, an older overload may take the arguments.
func (c *Checker) usesMethod(found lookup, m *Method, args arguments, e *env) {
	if e.unit.library || !m.Owner.Library {
		return
	}
	if m.IsConstructor() {
		found.site = m.Owner.RawType()
	}
	of := func(m *Method) platform.Releases {
		if m.IsConstructor() {
			return platform.MemberReleases(m.Owner.Name, m.descriptor())
		}
		return c.releasesOf(found.site, m.descriptor())
	}
	releases := of(m)
	for _, other := range found.usable {
		if releases != 0 && releases != platform.All && other.method != m && len(c.selectMethod([]candidate{other}, args).best) > 0 {
			releases |= of(other.method)
		}
	}
	c.need(releases, func() string { return c.nameIn(found.site, m.Owner, m.Name) })
}

func (c *Checker) usesResource(t Type, e *env) {
	if k := ClassOf(t); !e.unit.library && k != nil && k.Library {
		c.need(platform.MemberReleases(k.Name, "close()"), func() string { return k.SimpleName + " as a resource" })
	}
}

// predates reports whether m, which cannot override the library's other, was written for the releases before that came.
// It then overrides nothing, and the program needs one of those.
func (c *Checker) predates(m, other *Method) bool {
	if m.Owner.Library || !other.Owner.Library || m.Decl == nil || annotation(&m.Decl.Decl, "Override") != nil {
		return false
	}
	with := c.releasesOf(m.Owner.thisType(), other.descriptor())
	if with == 0 || with.Has(platform.First) {
		return false
	}
	m.predatesLibrary = true
	c.need(platform.All&^with, func() string { return "a method " + m.Name + " of its own" })
	return true
}

// predatesClash reports whether k inherits methods that clash only since the library gained one of them. The program then needs a release before that.
func (c *Checker) predatesClash(k *Class, clashing []*Method) bool {
	for _, m := range clashing {
		if with := platform.MemberReleases(m.Owner.Name, m.descriptor()); !k.Library && !m.IsAbstract() && with != 0 && !with.Has(platform.First) {
			c.need(platform.All&^with, func() string { return "two interfaces that later gave " + m.Name + " different meanings" })
			return true
		}
	}
	return false
}
