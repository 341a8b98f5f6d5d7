package trace

import (
	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
)

func (e *evaluator) variable(s *Scope, name string) cty.Value {
	v := s.Module.Variables[name]
	if v == nil {
		return cty.DynamicVal
	}
	return e.remember(s, memoKey{"var", name}, func() cty.Value {
		value := e.input(s, v)
		e.origin.Varies = true
		e.origin.Secret = e.origin.Secret || v.Sensitive || v.Ephemeral || IsSecretName(name)
		return value
	})
}

// input returns what a variable is given, or else its default, in its type.
func (e *evaluator) input(s *Scope, v *config.Variable) cty.Value {
	given, c := config.Lookup(s.tree.files, v.Name), s.Context()
	switch {
	case s.static:
		return v.Unknown()
	case s.caller != nil:
		given, c = s.call.Body.Attributes[v.Name], s.caller.Context
	}
	if given != nil {
		if value := e.value(given.Expr, c); !value.IsNull() || v.Nullable {
			note := "sets var." + v.Name
			if s.caller != nil {
				note = "passed to module." + s.call.Name + " as " + v.Name
			}
			e.origin = e.origin.via(given.NameRange, note)
			return e.conform(value, v)
		}
	}
	if v.Default == nil || given == nil && s.caller == nil && s.tree.unreadInputs {
		return v.Unknown()
	}
	e.origin = e.origin.via(v.Default.NameRange, "default of var."+v.Name)
	return v.DefaultValue(func() cty.Value {
		own := Static(config.EmptyModule()).Context() // A default can refer to nothing.
		fresh := own.evaluator()
		return fresh.conform(fresh.value(v.Default.Expr, own), v)
	})
}

func (e *evaluator) conform(value cty.Value, v *config.Variable) cty.Value {
	value = e.admit(value)
	// Conversion compares the types of all elements with each other.
	if value.IsKnown() && !value.IsNull() && value.CanIterateElements() && !e.spend(value.LengthInt()*value.LengthInt()/200) {
		return v.Unknown()
	}
	return v.Convert(value)
}
