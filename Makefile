PREFIX ?= /usr/local
TOOL = .build/debug/layout-doctor
RELEASE = .build/release/layout-doctor
VERSION = $(shell sed -n 's/.*static let version = "\(.*\)"/\1/p' Sources/LayoutReports/Reporter.swift)
ARCHIVE = layout-doctor-$(VERSION)-$(shell uname -s | tr A-Z a-z)-$(shell uname -m)

# On Linux, a release carries Swift's libraries, so that it runs where there is no toolchain.
ifeq ($(shell uname -s),Linux)
RELEASE_FLAGS = --static-swift-stdlib
endif

.PHONY: run setup build release test install uninstall dist check-release docs pictures lint bench crosscheck fuzz

run: build
	$(TOOL) Fixtures/Examples/article-cell.log
	$(TOOL) graph Fixtures/Examples/article-cell.log --kind conflict -o .build/conflict.svg
	@echo "The picture is .build/conflict.svg"

setup:
	@Scripts/install-libraries.sh

build: setup
	swift build --product layout-doctor $(SWIFT_FLAGS)

release: setup
	swift build -c release --product layout-doctor $(RELEASE_FLAGS) $(SWIFT_FLAGS)

test: setup
	swift test $(SWIFT_FLAGS)

install: release
	Scripts/stage.sh $(RELEASE) "$(DESTDIR)$(PREFIX)"

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -f bin/layout-doctor share/zsh/site-functions/_layout-doctor \
	  share/bash-completion/completions/layout-doctor share/fish/vendor_completions.d/layout-doctor.fish

dist: release
	rm -rf dist/$(ARCHIVE)
	Scripts/stage.sh $(RELEASE) dist/$(ARCHIVE)
	cp -R $(wildcard README.md LICENSE*) Docs Schemas dist/$(ARCHIVE)
	tar -C dist -czf dist/$(ARCHIVE).tar.gz $(ARCHIVE)
	rm -rf dist/$(ARCHIVE)
	@echo "Made dist/$(ARCHIVE).tar.gz"

check-release:
	Scripts/check-release.sh

# Rewrites what is made from the code: the pages on commands, rules and layout keys, and the schema's rule ids.
docs: setup
	RECORD_GOLDEN=1 swift test --filter GeneratedDocsTests $(SWIFT_FLAGS)

pictures: build
	Scripts/pictures.sh $(TOOL)

lint:
	swift format lint --strict --recursive --parallel .

PEERS = .build/peers

$(PEERS)/installed: Benchmarks/requirements.txt
	python3 -m venv $(PEERS) || (Scripts/apt-install.sh python3-venv && python3 -m venv $(PEERS))
	$(PEERS)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

# For example: make bench BENCH_FLAGS="--only solver --largest 1000"
bench: release $(PEERS)/installed
	swift build -c release --product SolverBenchmark $(RELEASE_FLAGS) $(SWIFT_FLAGS)
	$(PEERS)/bin/python -B Benchmarks/bench.py .build/release $(BENCH_FLAGS)

crosscheck: release $(PEERS)/installed
	$(PEERS)/bin/python -B Benchmarks/crosscheck.py $(RELEASE)

FUZZ_SECONDS ?= 600

# For example: make fuzz FUZZ_SECONDS=60 FUZZ_TARGETS="logs dumps"
fuzz:
	Scripts/fuzz.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)
