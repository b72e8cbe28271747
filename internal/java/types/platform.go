package types

import (
	"slices"
	"strings"

	"heaptest/internal/java/platform"
	"heaptest/internal/java/syntax"
)

// This file compares the library with a real JDK's, to tell "not simulated" from a mistake.

const seeManual = "heaptest has the everyday part of the class library; docs/java.md lists it."

// realPackageOf is the likeliest package that has a class of this simple name, or "".
func realPackageOf(name string) string {
	for _, pkg := range append([]string{"java.util", "java.io", "java.time"}, platform.Packages()...) {
		if strings.HasPrefix(pkg, "java.") && platform.Class(pkg, name) != 0 {
			return pkg
		}
	}
	return ""
}

// anyCount stands for any number of arguments, and for a field or a nested class.
const anyCount = -1

// descriptor spells a method as package platform does.
func (m *Method) descriptor() string {
	params, _ := mapTypes(m.Signature().Params, Erasure)
	return m.Name + "(" + joinTypes(params, ",") + ")"
}

// lacking gives the releases in which the real class k has a member that ours does not, with this name and for this many arguments.
func (c *Checker) lacking(k *Class, name string, count int) (releases platform.Releases) {
	if !k.Library || k.Package == internalPackage {
		return 0
	}
	if !platform.Knows(k.Name) && k.has(syntax.Public) {
		// The class is newer than the record, so only an evident misspelling is a mistake.
		if names := slices.Concat(methodNames(k.lineage()), fieldNames(k.lineage())); !slices.Contains(names, name) && closest(name, names) == "" {
			return platform.All
		}
	}
	for _, member := range c.lackingMembers(k, name, count) {
		releases |= member.Releases
	}
	return releases
}

func (c *Checker) lackingMembers(k *Class, name string, count int) (members []platform.Member) {
	for member := range platform.Members(k.Name, name) {
		params, callable := member.Params()
		n := len(params)
		if (count == anyCount || callable && (count == n || member.Varargs && count >= n-1)) && !c.has(k, name, member) {
			members = append(members, member)
		}
	}
	return members
}

// onlyLacking spells the real method that a call must mean, with its own parameters; "" unless there is just one.
func (c *Checker) onlyLacking(site Type, name, shown string, count int) string {
	if k := c.lackingClass(site, name, count); k != nil {
		if members := c.lackingMembers(k, name, count); len(members) == 1 {
			return shown + strings.TrimPrefix(members[0].Descriptor, name)
		}
	}
	return ""
}

func (c *Checker) lacks(k *Class, name string, count int) bool { return c.lacking(k, name, count) != 0 }

// has reports whether our class k has a real member, or as good as has it.
func (c *Checker) has(k *Class, name string, member platform.Member) bool {
	params, callable := member.Params()
	if !callable {
		return findNested(k, name) != nil || slices.ContainsFunc(findFields(k, name), func(v *Var) bool { return offered(v.Modifiers, v.Owner) })
	}
	owners := append(slices.Clip(k.lineage()), c.object.Class)
	// An argument of a class that we lack is refused by itself, so that constructor would only excuse mistakes.
	uncallable := false
	if name == ConstructorName {
		owners = owners[:1]
		uncallable = slices.ContainsFunc(params, func(param string) bool {
			param = strings.TrimRight(param, "[]")
			pkg := realPackageOf(param)
			return pkg != "" && !c.library.HasClass(pkg+"."+param)
		})
	}
	return slices.ContainsFunc(owners, func(owner *Class) bool {
		return slices.ContainsFunc(owner.Methods(name), func(m *Method) bool {
			return offered(m.Modifiers, owner) && (m.descriptor() == member.Descriptor || uncallable && m.arity() == len(params))
		})
	})
}

// lackingClass finds the class above site that lacks a member; nil if there is none.
func (c *Checker) lackingClass(site Type, name string, count int) *Class {
	classes := c.classesAbove(site)
	if name == ConstructorName {
		classes = classes[:1]
	}
	for i, k := range classes {
		// A class's record covers what it inherits.
		covered := slices.ContainsFunc(classes[:i], func(sub *Class) bool { return sub.IsSubclassOf(k) && platform.Knows(sub.Name) })
		if !covered && c.lacks(k, name, count) {
			return k
		}
	}
	return nil
}

// reportLacking says that a member is not simulated, if a real JDK might have it.
func (c *Checker) reportLacking(site Type, name string, count int, what string, x syntax.Node, e *env) bool {
	k := c.lackingClass(site, name, count)
	if k != nil {
		c.reportMissing(what+" of "+strings.ReplaceAll(k.Name, "$", "."), c.lacking(k, name, count), x, e)
	}
	return k != nil
}

// reportLackingClone says that clone is not simulated, where ours is Object's and the real class has one of its own.
func (c *Checker) reportLackingClone(site Type, m *Method, x syntax.Node, e *env) bool {
	if m.Owner != c.object.Class || m.Name != "clone" {
		return false
	}
	for _, k := range c.classesAbove(site) {
		if releases := platform.Declared(k.Name, "clone()"); k.Library && k != m.Owner && releases != 0 {
			c.reportMissing("method clone() of "+k.Name, releases, x, e)
			return true
		}
	}
	return false
}

// reportMissing reports a class or a member that these releases have and heaptest does not.
func (c *Checker) reportMissing(what string, releases platform.Releases, x syntax.Node, e *env) {
	if releases == platform.Preview {
		c.previewf(e, x, "%s is", what)
		return
	}
	if !e.unit.library {
		c.need(releases, func() string { return what })
	}
	c.postpone(e, x, what).Suggestion = seeManual
}
