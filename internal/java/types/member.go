package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// candidate is a method as a member of a particular type.
type candidate struct {
	method  *Method
	site    substitution // for the type variables of the method's class
	erased  bool         // it is a member of a raw type
	vars    []*TypeVar   // those that a call must infer
	created *ClassType   // the result of a constructor
}

// seenFrom gives the substitution for the members of owner in site, and whether they are erased there.
func seenFrom(site Type, owner *Class) (s substitution, erased bool) {
	if !owner.thisType().isParameterized() {
		return s, false
	}
	super := asSuper(site, owner)
	if super == nil || super.isRaw() {
		return s, true
	}
	return super.bindings(), false
}

func memberOf(site Type, m *Method) candidate {
	member := candidate{method: m}
	if !m.IsStatic() {
		member.site, member.erased = seenFrom(site, m.Owner)
	}
	if !member.erased {
		member.vars = m.typeVars()
	}
	return member
}

// signature is the candidate's type under a substitution that extends its site's.
func (m candidate) signature(s substitution) Signature {
	declared := *m.method.Signature()
	if m.erased {
		declared = declared.mapped(Erasure)
	}
	if m.created != nil {
		declared.Result = m.created
	}
	if len(s.from) == 0 {
		return declared
	}
	return declared.mapped(s.apply)
}

// fieldTypeIn is the type of a field as a member of site.
func (c *Checker) fieldTypeIn(site Type, v *Var) Type {
	if v.IsStatic() {
		return v.Type()
	}
	for _, bound := range c.classBounds(site) {
		if s, erased := seenFrom(bound, v.Owner); !erased {
			return s.apply(v.Type())
		}
	}
	return Erasure(v.Type())
}

// accessible reports whether code in e may use a member of owner that it reaches through site.
func (e *env) accessible(modifiers syntax.Modifiers, owner, site *Class) bool {
	switch {
	case modifiers&syntax.Public != 0:
		return true
	case modifiers&syntax.Private != 0:
		return site == owner && e.class.outermost() == owner.outermost()
	case e.class.Package == owner.Package:
		return true
	case modifiers&syntax.Protected == 0:
		return e.class.Library && owner.Library // so that what the library's packages share need not be public
	}
	for k := e.class; k != nil; k = k.Outer {
		if k.IsSubclassOf(owner) && (modifiers&syntax.Static != 0 || site.IsSubclassOf(k)) {
			return true
		}
	}
	return false
}

// findFields lists the fields of that name that k declares or would inherit, access aside.
func findFields(k *Class, name string) []*Var {
	var found []*Var
	for _, owner := range k.lineage() {
		owner.checker.enterMembers(owner)
		v := owner.fieldNamed[name]
		if v == nil || slices.ContainsFunc(found, func(near *Var) bool { return near.Owner.IsSubclassOf(owner) }) {
			continue
		}
		if owner == k {
			return []*Var{v}
		}
		found = slices.DeleteFunc(found, func(far *Var) bool { return owner.IsSubclassOf(far.Owner) })
		found = append(found, v)
	}
	return found
}

// findNested is the member class of that name that k declares or would inherit, access aside; or nil.
func findNested(k *Class, name string) *Class {
	if own := declaredNested(k, name); own != nil {
		return own
	}
	for _, owner := range k.lineage()[1:] {
		if inherited := declaredNested(owner, name); inherited != nil {
			return inherited
		}
	}
	return nil
}

func declaredNested(k *Class, name string) *Class {
	k.Decl()
	return k.nestedNamed[name]
}

// findMethods lists the methods of that name that k declares or would inherit, access aside.
func (c *Checker) findMethods(k *Class, name string) []*Method {
	if list, ok := k.visible[name]; ok {
		return list
	}
	var list []*Method
	owners := k.lineage()
	if k.IsInterface() {
		owners = append(slices.Clip(owners), c.object.Class)
	}
	for _, owner := range owners {
		nearer := len(list)
		for _, m := range owner.Methods(name) {
			if owner != k && (owner.IsInterface() && m.IsStatic() || k.IsInterface() && m.Modifiers&syntax.Public == 0) {
				continue
			}
			i := slices.IndexFunc(list[:nearer], func(kept *Method) bool {
				if kept.IsAbstract() && m.IsAbstract() && !kept.Owner.IsSubclassOf(owner) && !owner.IsSubclassOf(kept.Owner) {
					return c.subsignature(kept, m, k) && c.subsignature(m, kept, k) // else a call chooses between them
				}
				return c.subsignature(kept, m, k) || c.subsignature(m, kept, k) || c.subsignature(kept, m, kept.Owner)
			})
			if i < 0 {
				list = append(list, m)
			} else if c.supersedes(m, list[i], k) {
				list[i] = m
			}
		}
	}
	if k.visible == nil {
		k.visible = map[string][]*Method{}
	}
	k.visible[name] = list
	return list
}

// supersedes chooses between two methods of k with one signature, of which kept comes earlier in k's lineage.
func (c *Checker) supersedes(m, kept *Method, k *Class) bool {
	switch {
	case kept.Owner.IsSubclassOf(m.Owner):
		return false
	case m.Owner.IsSubclassOf(kept.Owner) && kept.Owner.IsInterface():
		return true
	case !kept.IsAbstract():
		return kept.Modifiers&syntax.Public == 0
	}
	own, other, _ := alignedSignatures(kept, m, k)
	if c.same(own.Result, other.Result) { // then the one that throws less
		return !all(kept.Signature().Thrown, func(t Type) bool { return c.IsHandled(t, m.Signature().Thrown) })
	}
	return c.subtype(other.Result, own.Result) || !c.subtype(Erasure(own.Result), Erasure(other.Result))
}

// alignedSignatures are the types of two methods as members of in, with m's type variables renamed to sub's.
func alignedSignatures(sub, m *Method, in *Class) (own, other Signature, sameVars bool) {
	return aligned(memberOf(in.thisType(), sub), memberOf(in.thisType(), m))
}

func aligned(a, b candidate) (own, other Signature, sameVars bool) {
	sameVars = len(a.vars) == len(b.vars)
	if sameVars && len(a.vars) > 0 {
		b.site = b.site.and(b.vars, asTypes(a.vars))
	}
	return a.signature(a.site), b.signature(b.site), sameVars
}

// subsignature reports whether sub has m's parameters or their erasure, both seen as members of in.
func (c *Checker) subsignature(sub, m *Method, in *Class) bool {
	if sub.arity() != m.arity() || !in.IsSubclassOf(m.Owner) {
		return false
	}
	return sub.arity() == 0 || c.hasParametersOf(memberOf(in.thisType(), sub), memberOf(in.thisType(), m))
}

func (c *Checker) hasParametersOf(a, b candidate) bool {
	own, other, sameVars := aligned(a, b)
	if !slices.EqualFunc(own.Params, other.Params, func(s, t Type) bool { return (s == Invalid) == (t == Invalid) }) {
		return false
	}
	return sameVars && slices.EqualFunc(own.Params, other.Params, c.same) && c.sameBounds(a, b) ||
		slices.EqualFunc(own.Params, other.Params, func(s, t Type) bool { return c.same(s, Erasure(t)) })
}

func (c *Checker) sameBounds(a, b candidate) bool {
	return slices.EqualFunc(a.vars, b.vars, func(x, y *TypeVar) bool {
		return c.same(a.site.apply(x.Bound()), b.site.and(b.vars, asTypes(a.vars)).apply(y.Bound()))
	})
}

// inheritedBy reports whether a subclass k sees m at all.
func (m *Method) inheritedBy(k *Class) bool {
	return m.Modifiers&(syntax.Public|syntax.Protected) != 0 || m.Modifiers&syntax.Private == 0 && m.Owner.Package == k.Package
}

// Overrides reports whether sub overrides or implements m, both seen as members of in.
func (c *Checker) Overrides(sub, m *Method, in *Class) bool {
	return sub == m || sub.Name == m.Name && !m.IsConstructor() && !m.IsStatic() && (!sub.predatesLibrary || !m.Owner.Library) &&
		sub.Modifiers&(syntax.Static|syntax.Private) == 0 && m.inheritedBy(sub.Owner) && c.subsignature(sub, m, in)
}

// Implementation is the method that a virtual call of m runs on an instance of
// receiver, or nil if that is abstract. Its erased parameters and result may differ
// from m's in either direction, which calls for a bridge.
func (c *Checker) Implementation(receiver *Class, m *Method) *Method {
	found := c.classMethod(receiver, m)
	if found == nil {
		if inherited := c.interfaceMethods(receiver, m); len(inherited) == 1 {
			found = inherited[0]
		}
	}
	if found == nil || found.IsAbstract() {
		return nil
	}
	return found
}

// classMethod is the last overrider of m, abstract or not, in k and its superclasses; or nil.
func (c *Checker) classMethod(k *Class, m *Method) *Method {
	if k.IsInterface() {
		if own := c.overriderIn(c.object.Class, m, k); own != nil && own.Modifiers&syntax.Public != 0 {
			return own
		}
		return nil
	}
	if own := c.overriderIn(k, m, k); own != nil || k.Super() == nil {
		return own
	}
	var inherited *Method
	if super := k.Super().Class; super.IsSubclassOf(m.Owner) {
		inherited = c.classMethod(super, m)
	}
	if inherited != nil {
		if own := c.overriderIn(k, inherited, k); own != nil {
			return own
		}
		return c.overriderIn(inherited.Owner, inherited, k)
	}
	// A superclass's method may implement an interface that only k names.
	for super := k.Super(); super != nil; super = super.Class.Super() {
		if found := c.overriderIn(super.Class, m, k); found != nil && (found.Modifiers&syntax.Public != 0 || !found.Owner.Library) {
			return found
		}
	}
	return nil
}

// overriderIn is the method declared by owner that overrides m as a member of k, or nil.
func (c *Checker) overriderIn(owner *Class, m *Method, k *Class) *Method {
	if owner == m.Owner {
		// A subclass's type arguments can give an abstract method the signature of a concrete one beside it.
		for _, sub := range owner.Methods(m.Name) {
			if m.IsAbstract() && !sub.IsAbstract() && owner != k && !owner.IsInterface() && c.Overrides(sub, m, k) {
				return sub
			}
		}
		return m
	}
	for _, sub := range owner.Methods(m.Name) {
		if c.Overrides(sub, m, k) || owner != k && c.Overrides(sub, m, owner) {
			return sub
		}
	}
	return nil
}

// interfaceMethods lists the methods of k's interfaces that match m and that none of the others overrides.
func (c *Checker) interfaceMethods(k *Class, m *Method) []*Method {
	var list []*Method
	for _, owner := range k.lineage() {
		if !owner.IsInterface() || slices.ContainsFunc(list, func(near *Method) bool { return near.Owner.IsSubclassOf(owner) }) {
			continue
		}
		if found := c.overriderIn(owner, m, k); found != nil {
			list = slices.DeleteFunc(list, func(far *Method) bool { return owner.IsSubclassOf(far.Owner) })
			list = append(list, found)
		}
	}
	return list
}
