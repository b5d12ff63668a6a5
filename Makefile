# `make run` plays and `make test` tests. docs/building.md lists the rest.

# Most of a first build goes into compiling the binding's thin C wrappers. These flags cut that by
# about half. Go's build cache goes by them, so every target uses the same.
export CGO_CFLAGS := -O0 -DSDL_DISABLE_IMMINTRIN_H
export CGO_ENABLED := 1

# The property tests try the same cases in every run. `make soak` tries new ones.
export RAPID_SEED ?= 1

LINKER_FLAGS = -X main.commit=$(shell sh scripts/version.sh --commit)
PROGRAM = build/breakout$(shell go env GOEXE)

.PHONY: run build test test-compat lint bench balance fuzz soak assets languages dist dist-check

run: build
	@$(PROGRAM) $(ARGS)

build:
	@sh scripts/setup.sh
	go build -ldflags "$(LINKER_FLAGS)" -o $(PROGRAM) ./cmd/breakout

test:
	@sh scripts/setup.sh test
	go run ./scripts/testreport ./...

# Go's cache of results does not know which SDL was loaded.
test-compat:
	@sh scripts/setup.sh test
	sh scripts/sdl2-compat.sh go test -count=1 ./internal/render/... ./internal/input/... ./internal/*/view ./internal/sling/cutscene
	sh scripts/sdl2-compat.sh go test -count=1 -run 'Version|PlayBy|Backdrop|PaddleStays' ./cmd/breakout

lint:
	@sh scripts/setup.sh
	go build ./...
	go vet ./...
	sh scripts/lint.sh
	go run ./scripts/languages -check

bench: build
	go test -p 1 -run '^$$' -bench . -benchmem ./...
	sh scripts/peers.sh $(PROGRAM) $(BESIDE)

balance:
	CGO_ENABLED=0 go run ./scripts/balance
	CGO_ENABLED=0 go run ./scripts/expeditionbalance
	CGO_ENABLED=0 go run ./scripts/pairbalance
	CGO_ENABLED=0 go run ./scripts/slingbalance assets/levels/sling/story/* assets/levels/sling/sieges/*

fuzz:
	sh scripts/fuzz.sh $(TIME)

soak:
	@sh scripts/setup.sh test
	RAPID_SEED=0 RAPID_CHECKS=2000 go test -count=1 -timeout 1h ./internal/...
	go test ./internal/physics -run TestSoak -v -ticks 10000000
	go test ./internal/bricks/rules -run TestSoak -v -timeout 1h -ticks 10000000
	go test -timeout 1h ./internal/*/balance -targets
	go test ./cmd/breakout -run 'Absurd|Monkey' -v -timeout 1h -absurd 20 -monkey 60m
	go test -race -timeout 1h ./cmd/breakout ./internal/audio/... ./internal/store ./internal/bricks/editor/... ./internal/editor/...

assets:
	@sh scripts/setup.sh assets
	go generate ./assets

languages:
	go run ./scripts/languages

dist:
	packaging/scripts/all.sh

dist-check: dist
	packaging/scripts/check/all.sh
