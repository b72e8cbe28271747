package codegen

import (
	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/types"
)

func (p *program) Dispatch(receiver *bc.Class, m *bc.Method) *bc.Method {
	called := p.symbols[m]
	var runs *types.Method
	if origin := p.origins[receiver]; origin != nil {
		runs = p.checker.Implementation(origin.symbol, called)
	} else if l := p.lambdaOf[receiver]; l != nil {
		for _, face := range l.interfaces {
			if runs == nil && face.IsSubclassOf(called.Owner) {
				runs = p.checker.Implementation(face, called)
			}
		}
		if runs == nil {
			return p.bridge(called, l.implements, l.body)
		}
	} else {
		return m // an array has only Object's methods
	}
	if runs == nil {
		return nil
	}
	return p.bridge(called, runs, p.method(runs))
}

// bridge is target, which has the signature of runs, if that can stand in for
// called. Otherwise it is a method that casts the arguments and the result.
func (p *program) bridge(called, runs *types.Method, target *bc.Method) *bc.Method {
	from, to := called.Signature(), runs.Signature()
	fits := p.isSubtype(types.Erasure(to.Result), types.Erasure(from.Result))
	for i, param := range from.Params {
		fits = fits && p.isSubtype(types.Erasure(param), types.Erasure(to.Params[i]))
	}
	if fits {
		return target
	}
	return p.castingBridge(called, runs, target)
}

func (p *program) castingBridge(called, runs *types.Method, target *bc.Method) *bc.Method {
	from, to := called.Signature(), runs.Signature()
	key := [2]*bc.Method{p.method(called), target}
	if bridge := p.bridges[key]; bridge != nil {
		return bridge
	}
	bridge := &bc.Method{Owner: target.Owner, Name: called.Name, Params: target.Params, Result: target.Result, Flags: target.Flags&(bc.Public|bc.Protected) | bc.Synthetic | bc.Bridge}
	if p.symbols[target] == nil {
		bridge.Flags |= bc.Hidden // a lambda's
	}
	p.bridges[key] = bridge
	p.synthetics[bridge] = synthetic{runs.Owner, func(g *generator) {
		receiver, params := g.parameter(p.object), g.parameters(from.Params)
		base := g.push(receiver, p.object)
		for i, param := range params {
			g.push(param, to.Params[i])
		}
		result := g.invoke(bc.CallDirect, target, base, anyReg)
		g.result = from.Result
		g.returnValueOf(hold(result, to.Result))
	}}
	return bridge
}
