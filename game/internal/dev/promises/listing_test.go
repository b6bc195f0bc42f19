package promises

import (
	"fmt"
	"go/constant"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// A listing has a line for each thing that a caller of one package can rely on. It leaves out what
// is free to change: the names of parameters, and everything unexported.
type listing struct {
	pkg   *types.Package
	lines []string
}

func list(pkg *types.Package) []string {
	l := listing{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			l.addObject(object)
		}
	}
	return l.lines
}

func (l *listing) add(format string, args ...any) {
	l.lines = append(l.lines, l.pkg.Path()+": "+fmt.Sprintf(format, args...))
}

func (l *listing) addObject(object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		l.add("const %s %s = %s", object.Name(), l.spell(object.Type()), spellValue(object.Val()))
	case *types.Var:
		l.add("var %s %s", object.Name(), l.spell(object.Type()))
	case *types.Func:
		l.add("func %s%s", object.Name(), l.spellCall(object.Signature()))
	case *types.TypeName:
		if named, ok := object.Type().(*types.Named); ok && !object.IsAlias() {
			l.addType(named)
		} else {
			l.add("type %s = %s", object.Name(), l.spell(types.Unalias(object.Type())))
		}
	}
}

func (l *listing) addType(named *types.Named) {
	name := named.Obj().Name()
	declared := name + l.spellTypeParams(named.TypeParams())
	if fields, ok := named.Underlying().(*types.Struct); ok {
		l.add("type %s struct", declared)
		if types.Comparable(named) {
			l.add("type %s is comparable", name)
		}
		l.addFields(name, fields)
	} else {
		// An interface is one line, because a new method breaks those who implement it.
		l.add("type %s %s", declared, l.spell(named.Underlying()))
	}
	byValue := types.NewMethodSet(named)
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if m := method.Obj(); m.Exported() {
			receiver := name
			if byValue.Lookup(m.Pkg(), m.Name()) == nil {
				receiver = "*" + name
			}
			l.add("method (%s) %s%s", receiver, m.Name(), l.spellCall(method.Type().(*types.Signature)))
		}
	}
}

func (l *listing) addFields(owner string, fields *types.Struct) {
	for i, field := range slices.Collect(fields.Fields()) {
		if !field.Exported() {
			// An unexported struct still lends its fields to the one that embeds it.
			if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
				l.addFields(owner, inner)
			}
			continue
		}
		line := fmt.Sprintf("field %s.%s %s", owner, field.Name(), l.spell(field.Type()))
		if field.Embedded() {
			line += " embedded"
		}
		if tag := fields.Tag(i); tag != "" {
			line += " `" + tag + "`"
		}
		l.add("%s", line)
	}
}

func (l *listing) spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		return "func" + l.spellCall(signature)
	}
	return types.TypeString(t, types.RelativeTo(l.pkg))
}

func (l *listing) spellCall(signature *types.Signature) string {
	spellAll := func(tuple *types.Tuple) (spelt []string) {
		for v := range tuple.Variables() {
			spelt = append(spelt, l.spell(v.Type()))
		}
		return spelt
	}
	params, results := spellAll(signature.Params()), spellAll(signature.Results())
	if signature.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	call := l.spellTypeParams(signature.TypeParams()) + "(" + strings.Join(params, ", ") + ")"
	if len(results) > 1 {
		return call + " (" + strings.Join(results, ", ") + ")"
	}
	return strings.Join(append([]string{call}, results...), " ")
}

func (l *listing) spellTypeParams(params *types.TypeParamList) string {
	if params.Len() == 0 {
		return ""
	}
	var spelt []string
	for param := range params.TypeParams() {
		spelt = append(spelt, l.spell(param)+" "+l.spell(param.Constraint()))
	}
	return "[" + strings.Join(spelt, ", ") + "]"
}

func spellValue(value constant.Value) string {
	if value.Kind() == constant.Float {
		nearest, _ := constant.Float64Val(value)
		return strconv.FormatFloat(nearest, 'g', -1, 64)
	}
	return value.ExactString()
}
