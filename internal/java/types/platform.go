package types

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/java/syntax"
)

// platform records, from a real JDK 17, its packages, the public classes of the
// everyday ones, the interfaces that are classes here, and for each class of our library the members that it lacks. It only
// ever tells "not simulated" from a misspelling. A line is a package or a class, a
// colon, and names; a method or a constructor has a slash and its number of
// parameters, with a plus if it takes more. TestPlatformRecord rewrites it.
//
//go:embed platform.txt
var platform string

const seeManual = "heaptest has the everyday part of the class library; docs/java.md lists it."

// recorded gives the names on one line of platform; nil if there is no such line.
func recorded(key string) []string {
	_, rest, found := strings.Cut(platform, "\n"+key+":")
	if !found {
		return nil
	}
	line, _, _ := strings.Cut(rest, "\n")
	return append([]string{}, strings.Fields(line)...)
}

// realClasses lists the public classes that a real JDK has in a package; nil if that is not recorded.
func realClasses(pkg string) []string { return recorded("package " + pkg) }

// realPackages lists the packages under "java" that a real JDK has.
func realPackages() []string { return recorded("packages") }

// realPackageOf is the first recorded package that has a class of this simple name, or "".
func realPackageOf(name string) string {
	for line := range strings.Lines(platform) {
		key, names, _ := strings.Cut(line, ":")
		if pkg, ok := strings.CutPrefix(key, "package "); ok && slices.Contains(strings.Fields(names), name) {
			return pkg
		}
	}
	return ""
}

// anyCount stands for any number of arguments, and for a field or a nested class.
const anyCount = -1

// lacks reports whether the real class k has a member that ours does not, with this name and for this many arguments.
func (c *Checker) lacks(k *Class, name string, count int) bool {
	if !k.Library || k.Package == internalPackage {
		return false
	}
	members := recorded(k.Name)
	if members == nil && k.has(syntax.Public) {
		// The class is newer than the record, so only an evident misspelling is a mistake.
		names := slices.Concat(methodNames(k.lineage()), fieldNames(k.lineage()))
		return !slices.Contains(names, name) && closest(name, names) == ""
	}
	return slices.ContainsFunc(members, func(member string) bool {
		own, params, _ := strings.Cut(member, "/")
		params, varargs := strings.CutSuffix(params, "+")
		n, err := strconv.Atoi(params)
		return own == name && (count == anyCount || err == nil && (count == n || varargs && count >= n-1))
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
		covered := slices.ContainsFunc(classes[:i], func(sub *Class) bool { return sub.IsSubclassOf(k) && recorded(sub.Name) != nil })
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
		c.notSimulated(e, x, "%s of %s", what, strings.ReplaceAll(k.Name, "$", ".")).Suggestion = seeManual
	}
	return k != nil
}
