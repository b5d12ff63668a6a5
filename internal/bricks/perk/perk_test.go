package perk

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
	"breakout/internal/lang"
)

func TestEveryPerkSetsAStatOfItsOwnAndSaysItsNumber(t *testing.T) {
	var stats Stats
	owners := map[*Stat]Kind{}
	for _, kind := range All() {
		entry := kind.Entry()
		owner, taken := owners[entry.Stat(&stats)]
		if taken {
			t.Errorf("%s and %s set the same stat", kind, owner)
		}
		owners[entry.Stat(&stats)] = kind
		text := lang.Count(entry.Text, entry.Numbers[0])
		if !strings.Contains(text, fmt.Sprint(entry.Numbers[0])) || slices.Min(entry.Numbers) < 1 ||
			game.Slug(string(entry.Title)) != entry.Name {
			t.Errorf("%s: %q, called %q, with %v", kind, text, entry.Title, entry.Numbers)
		}
	}
	if Count < 50 || len(owners) != reflect.TypeFor[Stats]().NumField() {
		t.Errorf("%d perks for %d stats", Count, reflect.TypeFor[Stats]().NumField())
	}
}

func TestDealOffersOnlyWhatTheHandCanUse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rand := game.Rand(rapid.Uint64().Draw(t, "seed"))
		deal := Deal{Cards: rapid.IntRange(3, MostCards).Draw(t, "cards"), Locked: func(string) bool { return false }}
		var hand Hand
		for range 20 {
			cards := hand.Deal(deal, &rand)
			for _, kind := range cards.All() {
				_, hasPartner := hand.Partner(kind)
				if hand[kind] == kind.TopLevel() || kind.Entry().Needs != 0 && !hasPartner {
					t.Fatalf("%s is offered to %v", kind, hand.Held())
				}
			}
			if cards.Count != deal.Cards {
				t.Fatalf("%d cards", cards.Count)
			}
			hand[cards.Kinds[0]]++
		}
	})
}

func TestStoredHandIsRefusedWithAnUnknownPerkOrLevel(t *testing.T) {
	for text, ok := range map[string]bool{
		`{"drill":3}`: true, `{"drill":4}`: false, `{"drill":-1}`: false, `{"wand":1}`: false, `[1]`: false,
	} {
		var hand Hand
		err := json.Unmarshal([]byte(text), &hand)
		if (err == nil) != ok {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestOlderRulesAreDealtAsIfALaterPerkWereNotThere(t *testing.T) {
	const later = Kind(0)
	table[later].Since = 3
	defer func() { table[later].Since = 0 }()
	dealt := map[int]bool{}
	for version := 2; version <= 3; version++ {
		for seed := range 200 {
			rand := game.Rand(seed)
			cards := new(Hand).Deal(Deal{Cards: 3, Locked: func(string) bool { return false }, Version: version}, &rand)
			dealt[version] = dealt[version] || slices.Contains(cards.All(), later)
		}
	}
	if dealt[2] || !dealt[3] {
		t.Errorf("by version, it is dealt: %v", dealt)
	}
}
