package run

import (
	"heaptest/internal/classlib"
	"heaptest/internal/java"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/codegen"
	"heaptest/internal/jdk"
)

// Compile checks the program that Run would run.
func Compile(options Options) (bytecode.Program, error) {
	against := java.Options{Library: classlib.Library{JDK: options.Config.JDK}, Target: targetOf(options.Config.JDK)}
	against.Target.BiasedLocks = options.Config.UseBiasedLocking
	against.FewestDigits = options.Config.JDK.Natives.FewestDigits
	against.Main, against.Also, against.Needs = options.Main, options.Also, options.Needs
	if options.Neighbour != nil {
		against.Neighbour = func(class string) (*java.Source, error) {
			if name, text, found := options.Neighbour(class); found {
				return &java.Source{Name: name, Text: text}, nil
			}
			return nil, nil
		}
	}
	return java.Compile(&java.Source{Name: options.Name, Text: options.Source}, against)
}

// targetOf translates programs as a JDK's javac does.
func targetOf(p *jdk.Profile) codegen.Target {
	target := codegen.Target{
		Concat: codegen.ConcatBuffer, KeepLocals: p.Stack.KeepsLocals,
		Accessors: p.Javac.Accessors, NullLambdaNames: p.Javac.NullLambdaNames, ResourceSlot: p.Javac.ResourceSlot,
		DropsUnusedOuter: p.Javac.DropsUnusedOuter, LambdasByMember: p.Javac.LambdasByMember, UnnumberedLambdas: p.Javac.UnnumberedLambdas,
		InterfaceCalls: p.Javac.InterfaceCalls,
	}
	switch {
	case p.Javac.IndyConcat:
		target.Concat = codegen.ConcatDirect
	case p.Javac.StringBuilder:
		target.Concat = codegen.ConcatBuilder
	}
	return target
}
