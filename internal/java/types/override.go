package types

import (
	"fmt"
	"slices"

	"heaptest/internal/java/syntax"
)

// checkOverrider checks a declared method against those of its supertypes that have its name.
func (c *Checker) checkOverrider(m *Method) {
	k, overrides := m.Owner, false
	owners := k.lineage()[1:]
	if k.IsInterface() {
		owners = append(slices.Clip(owners), c.object.Class)
	}
	for _, owner := range owners {
		for _, other := range owner.Methods(m.Name) {
			if !other.inheritedBy(k) || other.IsStatic() && owner.IsInterface() || k.IsInterface() && other.Modifiers&syntax.Public == 0 {
				continue
			}
			if c.subsignature(m, other, k) {
				overrides = !m.IsStatic()
				c.checkOverride(m, other, k)
			} else if c.sameErasure(m.signature.Params, other.Signature().Params) && !c.predates(m, other) {
				overrides = true // so that @Override adds no second message
				c.errorf(m.env, m.Decl, "name clash: %s in %s and %s in %s have the same erasure, yet neither overrides the other", m, k, other, owner)
			}
		}
	}
	isAccessor := m.arity() == 0 && slices.ContainsFunc(k.decl.Components, func(component *syntax.VarDecl) bool { return component.Name == m.Name })
	at := annotation(&m.Decl.Decl, "Override")
	if at != nil && overrides && !k.Library && c.overridesOnlyLibrary(m, owners) {
		c.need(c.releasesOf(k.thisType(), m.descriptor()), func() string { return "an override of " + m.Name })
	}
	if at == nil || overrides || isAccessor || isBroken(k) || slices.Contains(m.signature.Params, Type(Invalid)) ||
		c.reportLacking(k.thisType(), m.Name, m.arity(), "method "+m.String(), at, m.env) {
		return
	}
	d := c.errorf(m.env, at, "method does not override or implement a method from a supertype")
	d.Suggestion = didYouMean(m.Name, methodNames(owners))
	for _, owner := range owners {
		if i := slices.IndexFunc(owner.Methods(m.Name), func(other *Method) bool { return other.inheritedBy(k) }); i >= 0 {
			d.Suggestion = fmt.Sprintf("%s has %s.", owner, owner.Methods(m.Name)[i])
		}
	}
	k.misdeclared = true
}

func (c *Checker) overridesOnlyLibrary(m *Method, owners []*Class) bool {
	return all(owners, func(owner *Class) bool { return owner.Library || len(owner.Methods(m.Name)) == 0 })
}

// checkOverride checks that m may stand in for other in the class k, which declares or inherits m.
func (c *Checker) checkOverride(m, other *Method, k *Class) {
	var at syntax.Node = k.decl
	if m.Owner == k && m.Decl != nil {
		at = m.Decl
	}
	verb := "override"
	if other.Owner.IsInterface() && !m.Owner.IsInterface() {
		verb = "implement"
	}
	refuse := func(format string, args ...any) *mistake {
		if c.predates(m, other) {
			return &mistake{}
		}
		k.misdeclared = true
		return c.errorf(k.env, at, "%s in %s cannot %s %s in %s: %s", m, m.Owner, verb, other, other.Owner, fmt.Sprintf(format, args...))
	}
	own, theirs, sameVars := alignedSignatures(m, other, k)
	if !sameVars {
		theirs = theirs.mapped(Erasure)
	}
	extra := slices.IndexFunc(own.Thrown, func(t Type) bool { return !c.IsHandled(t, theirs.Thrown) })
	switch {
	case m.IsStatic() && !other.IsStatic():
		refuse("overriding method is static")
	case other.IsStatic() && !m.IsStatic():
		refuse("overridden method is static")
	case other.Modifiers&syntax.Final != 0:
		refuse("overridden method is final")
	case other.Owner == c.object.Class && m.Modifiers&syntax.Default != 0:
		refuse("a default method cannot override a member of java.lang.Object")
	case accessLevel(m.Modifiers) < accessLevel(other.Modifiers):
		refuse("attempting to assign weaker access privileges").Suggestion = "Declare it " + accessName(other.Modifiers) + "."
	case !c.resultSubstitutes(own, theirs):
		refuse("return type %s is not compatible with %s", own.Result, theirs.Result)
	case extra >= 0:
		refuse("overridden method does not throw %s", own.Thrown[extra]).Suggestion = "Catch the exception inside the method."
	}
}

func (c *Checker) resultSubstitutes(own, theirs Signature) bool {
	if !isReference(own.Result) || !isReference(theirs.Result) {
		return own.Result == theirs.Result
	}
	return c.subtypeUnchecked(own.Result, theirs.Result) ||
		!slices.EqualFunc(own.Params, theirs.Params, c.same) && c.subtype(own.Result, Erasure(theirs.Result))
}

// unimplemented finds an abstract method that k declares or inherits and that nothing implements there; nil if there is none.
func (c *Checker) unimplemented(k *Class) *Method {
	for _, owner := range k.lineage() {
		if owner != k && !owner.has(syntax.Abstract) && !owner.IsEnum() {
			continue
		}
		for _, m := range owner.abstractMethods() {
			if c.Implementation(k, m) == nil {
				return m
			}
		}
	}
	return nil
}

// checkInheritance checks the methods that k gets from its supertypes against each other.
func (c *Checker) checkInheritance(k *Class) {
	if isBroken(k) || k.misdeclared {
		return
	}
	supertypes := k.supertypes()
	for _, owner := range k.lineage()[1:] {
		if !owner.IsInterface() || len(supertypes) < 2 {
			continue
		}
		c.checkParameterizations(k, owner)
		for _, m := range owner.AllMethods() {
			if !m.IsStatic() && m.inheritedBy(k) {
				c.checkInherited(k, m)
			}
		}
	}
	if k.has(syntax.Abstract) {
		return
	}
	if m := c.unimplemented(k); m != nil && !slices.ContainsFunc(k.Methods(m.Name), hasInvalidParameter) && !m.Owner.misdeclared {
		member := memberOf(k.thisType(), m)
		signature := member.signature(member.site)
		c.errorf(k.env, k.decl, "%s is not abstract and does not override abstract method %s in %s", k, m, m.Owner).
			Suggestion = fmt.Sprintf("Add the method public %s %s(%s).", signature.Result, m.Name, joinTypes(signature.Params, ", "))
	}
}

func hasInvalidParameter(m *Method) bool { return slices.Contains(m.Signature().Params, Type(Invalid)) }

// checkParameterizations refuses a class that inherits one interface with two sets of type arguments.
func (c *Checker) checkParameterizations(k, face *Class) {
	var first *ClassType
	for _, super := range k.supertypes() {
		switch seen := asSuper(super, face); {
		case seen == nil:
		case first == nil:
			first = seen
		case !c.same(first, seen):
			c.errorf(k.env, k.decl, "%s cannot be inherited with different arguments: %s and %s", face, first, seen)
		}
	}
}

// checkInherited checks what stands for the interface method m in k, unless k declares that itself.
func (c *Checker) checkInherited(k *Class, m *Method) {
	if found := c.classMethod(k, m); found != nil {
		if !found.Owner.IsSubclassOf(m.Owner) && !k.IsInterface() && !found.IsAbstract() || found.Owner == k && found.Decl == nil {
			c.checkOverride(found, m, k)
		}
		return
	}
	list := c.interfaceMethods(k, m)
	if len(list) < 2 || c.predatesClash(k, list) {
		return
	}
	standsForAll := func(m *Method) bool {
		return all(list, func(other *Method) bool {
			own, theirs, _ := alignedSignatures(m, other, k)
			return c.resultSubstitutes(own, theirs)
		})
	}
	if slices.ContainsFunc(list, func(each *Method) bool { return !each.IsAbstract() }) {
		c.errorf(k.env, k.decl, "types %s and %s are incompatible: %s inherits unrelated methods %s from both", list[0].Owner, list[1].Owner, k, m).
			Suggestion = "Override " + m.Name + " in " + k.String() + "."
	} else if !slices.ContainsFunc(list, standsForAll) {
		c.errorf(k.env, k.decl, "types %s and %s are incompatible: both define %s, but with unrelated return types", list[0].Owner, list[1].Owner, m)
	}
}

// isBroken reports whether k may lack members because a supertype was a mistake.
func isBroken(k *Class) bool {
	return slices.ContainsFunc(k.lineage(), func(each *Class) bool { return each.broken })
}

// Overridden lists the methods above m's class that m takes the place of.
func (c *Checker) Overridden(m *Method) (list []*Method) {
	if m.IsStatic() || m.IsConstructor() {
		return nil
	}
	for _, owner := range append(slices.Clip(m.Owner.lineage()[1:]), c.object.Class) {
		for _, other := range owner.Methods(m.Name) {
			if !other.IsStatic() && other.Modifiers&syntax.Private == 0 && c.Implementation(m.Owner, other) == m {
				list = append(list, other)
			}
		}
	}
	return list
}
