package menu_test

import (
	"testing"

	"breakout/internal/input/inputtest"
)

func atSignUp(t *testing.T) *rig {
	r := newRig(t, t.TempDir())
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Sign up")
	return r
}

// signedUpName finishes the name, leaves the password empty, and returns the profile's name.
func (r *rig) signedUpName() string {
	for range 2 {
		r.Type(inputtest.Enter)
		r.frame()
	}
	return r.App.Profile.Name
}

func TestKeysOfOneFrameEditANameInTheirOrder(t *testing.T) {
	r := atSignUp(t)
	r.Write("xZëq")
	r.Type(inputtest.Left)
	r.Type(inputtest.Left)
	r.Write("o")
	r.Type(inputtest.Home)
	r.Type(inputtest.Delete)
	r.Type(inputtest.End)
	r.Type(inputtest.Backspace)
	r.frame()
	if name := r.signedUpName(); name != "Zoë" {
		t.Errorf("the name is %q", name)
	}
}

func TestKeysBelongToTheInputMethodWhileItComposes(t *testing.T) {
	r := atSignUp(t)
	r.Write("A")
	r.Compose("なまえ")
	for _, key := range []inputtest.Key{inputtest.Backspace, inputtest.Left, inputtest.Escape, inputtest.Enter} {
		r.Type(key)
		r.frame()
	}
	r.Write("名前")
	r.frame()
	if name := r.signedUpName(); name != "A名前" {
		t.Errorf("the name is %q", name)
	}
}

func TestClickPlacesTheCaret(t *testing.T) {
	r := atSignUp(t)
	r.Write("nn")
	r.frame()
	r.Click(400, 216)
	r.frame()
	r.Write("A")
	r.frame()
	if name := r.signedUpName(); name != "Ann" {
		t.Errorf("the name is %q", name)
	}
}
