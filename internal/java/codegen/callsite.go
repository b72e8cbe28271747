package codegen

import (
	"slices"
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// This file describes the invokedynamic instructions that javac would emit, as bc.Method.CallSite says.

func lettersOf(kinds []bc.Kind) string {
	letters := make([]byte, len(kinds))
	for i, kind := range kinds {
		letters[i] = kind.Letter()
	}
	return string(letters)
}

// kindsOfFields leaves out a static one, such as holds the one instance of a lambda that captures nothing.
func kindsOfFields(fields []*bc.Field) (kinds []bc.Kind) {
	for _, field := range fields {
		if field.Flags&bc.Static == 0 {
			kinds = append(kinds, field.Kind)
		}
	}
	return kinds
}

// concatSite folds constants into the recipe.
func concatSite(operands []syntax.Expr, kinds []bc.Kind) string {
	site := "concat "
	for i, operand := range operands {
		value := types.InfoOf(operand).Const
		text, isText := value.([]uint16)
		switch {
		case value == nil:
			site += lettersOf(kinds[i : i+1])
		case !strings.HasSuffix(site, "k") && (!isText || len(text) > 0):
			site += "k"
		}
	}
	return site
}

// lambdasAsInTheJDK are the parts of the library that have lambdas where the JDK's have.
var lambdasAsInTheJDK = []string{"java.util.stream.", "java.util.function.", "java.util.ArrayDeque"}

// serializableInTheJDK are more such parts, where the JDK's lambdas are serializable.
var serializableInTheJDK = []string{"java.util.Comparator", "java.util.Map"}

func lambdaSite(l *lambda, e syntax.Expr) string {
	kind, isIn := "lambda ", func(prefix string) bool { return strings.HasPrefix(l.class.Name, prefix) }
	switch {
	case l.class.Flags&bc.Library == 0:
	case slices.ContainsFunc(serializableInTheJDK, isIn):
		kind = "serializable "
	case !slices.ContainsFunc(lambdasAsInTheJDK, isIn):
		return ""
	}
	captured := lettersOf(kindsOfFields(l.class.Fields))
	invocation, params, result := "invokeStatic", captured+lettersOf(l.body.Params), l.body.Result
	if l.this {
		invocation = "invokeSpecial"
	}
	if !hasMethod(e) {
		target := types.InfoOf(e).Call.Method
		params, result = lettersOf(kindsOf(target.Signature().Params)), kindOf(target.Signature().Result)
		switch {
		case target.IsConstructor():
			invocation, result = "newInvokeSpecial", bc.Ref
		case target.IsStatic():
		case target.Owner.IsInterface():
			invocation, params = "invokeInterface", "L"+params
		case (target.Modifiers|target.Owner.Modifiers())&(syntax.Final|syntax.Private) != 0:
			invocation, params = "invokeSpecial", "L"+params
		default:
			invocation, params = "invokeVirtual", "L"+params
		}
		if converts(captured+lettersOf(l.body.Params), params) || converts(string(l.body.Result.Letter()), string(result.Letter())) {
			kind = "boxing "
		}
	}
	return kind + captured + " " + invocation + " " + params + "_" + string(result.Letter())
}

// converts reports whether values of some types are boxed or unboxed to pass as others.
func converts(from, to string) bool {
	for i := range min(len(from), len(to)) {
		if from[i] != 'V' && (from[i] == 'L') != (to[i] == 'L') {
			return true
		}
	}
	return false
}

// recordSite is empty for any method but those that a record of the program is given.
func recordSite(m *types.Method) string {
	if m.Owner.Library || m.Implicit != types.RecordToString && m.Implicit != types.RecordHashCode && m.Implicit != types.RecordEquals {
		return ""
	}
	site := m.Name + " "
	for _, component := range components(m.Owner) {
		site += string(kindOf(component.Type()).Letter())
	}
	return site
}
