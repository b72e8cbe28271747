// Package java compiles a Java source file, and the class library under it, to bytecode.
//
// The stages are its subpackages: syntax reads the source, types resolves names
// and checks types, flow checks assignments, reachability and exceptions, and
// codegen translates each method when it is first called.
package java

import (
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/codegen"
	"heaptest/internal/java/flow"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// Source is a file's name and its text in UTF-8.
type Source = syntax.Source

// Options says what a program is compiled against.
type Options struct {
	Library types.Library

	// Neighbour finds the file beside the program that should declare a class,
	// given its qualified name, and returns nil if there is none. It may be nil.
	Neighbour func(name string) (*Source, error)

	// Release is the JDK whose javac and VM the code is for: 7, 8 or 17, with
	// 1.2.2 as 2 and 1.3 as 3. It never changes the language.
	Release int
}

// Compile checks a whole program. A mistake in it is reported as syntax.Diagnostics.
func Compile(source *Source, options Options) (bytecode.Program, error) {
	file, err := syntax.Parse(source, syntax.Whole)
	if err != nil {
		return nil, err
	}
	checker := types.NewChecker(options.Library, options.Neighbour)
	if err := checker.CheckProgram(file); err != nil {
		return nil, err
	}
	if err := flow.Check(checker); err != nil {
		return nil, err
	}
	return codegen.NewProgram(checker, file, targetOf(options.Release))
}

func targetOf(release int) codegen.Target {
	target := codegen.Target{Concat: codegen.ConcatBuilder, KeepLocals: release <= 2, Javac8: release <= 8}
	if release < 5 {
		target.Concat = codegen.ConcatBuffer
	} else if release >= 9 {
		target.Concat = codegen.ConcatDirect
	}
	return target
}
