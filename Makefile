MVN := mvn --batch-mode --no-transfer-progress
SOURCES := pom.xml src/package/launcher.sh $(shell find src/main src/build)
TOOL = -cp "target/test-classes:target/classes:$$(cat target/classpath)"
# Without a cache, so that the build leaves nothing behind in the home of whoever runs it.
PARLOR := XDG_CACHE_HOME=/dev/null target/parlor

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
BASH_COMPLETIONS = share/bash-completion/completions
ZSH_COMPLETIONS = share/zsh/site-functions
FISH_COMPLETIONS = share/fish/vendor_completions.d

.PHONY: build run test test-slow-start test-dist test-platforms format dist install uninstall tools bench weights puzzles book pictures clean

build: target/parlor target/share target/LICENSES

target/parlor: $(SOURCES)
	$(MVN) --quiet -Dmaven.test.skip=true package

target/share: target/parlor
	rm -rf $@ $@.part
	$(PARLOR) manual $@.part/man
	for shell in bash zsh fish; do $(PARLOR) completion $$shell >$@.part/$$shell || exit; done
	mv $@.part $@

target/LICENSES: pom.xml src/package/licenses.sh
	rm -rf target/legal
	$(MVN) --quiet dependency:copy-dependencies -DincludeScope=runtime -DoutputDirectory=target/legal/libraries \
	  dependency:copy@license-texts
	src/package/licenses.sh target/legal >$@.part
	mv $@.part $@

run: target/parlor
	@target/parlor $(ARGS)

test:
	$(MVN) -Pchecks verify

# The same tests, with all that only speeds up the start switched off. It leaves no target/parlor, which would be slow.
# UNITS narrows the unit tests, and leaves those of the binary.
test-slow-start:
	PARLOR_FAST_START=0 $(MVN) -Dprelink.skip=true -Dclasses.prefix=slow- $(if $(UNITS),"-Dtest=$(UNITS)") verify; \
	  status=$$?; rm -f target/parlor; exit $$status

# This clones the last commit, and so does not see changes since.
test-dist:
	$(MVN) test -Dtest=PackagingCheck

# Builds the packages for arm64 and Windows too, and uses them under qemu and Wine. It installs what it needs.
test-platforms: build
	src/package/platforms.sh
	$(MVN) test -Dtest=PlatformsCheck

format:
	$(MVN) --quiet spotless:apply

# For another system, give both TARGET, such as windows-x86_64, and JDK, the folder of that system's JDK.
dist: build
	src/package/dist.sh $(TARGET) $(if $(JDK),"$(JDK)")

install: build
	for folder in bin share/man/man6 share/doc/parlor $(BASH_COMPLETIONS) $(ZSH_COMPLETIONS) $(FISH_COMPLETIONS); do \
	  (umask 022 && mkdir -p "$(ROOT)/$$folder") || exit; done
	install -m 755 target/parlor "$(ROOT)/bin/parlor"
	ln -sf parlor "$(ROOT)/bin/pbrain-parlor"
	install -m 644 target/LICENSES "$(ROOT)/share/doc/parlor"
	install -m 644 target/share/man/*.6 "$(ROOT)/share/man/man6"
	install -m 644 target/share/bash "$(ROOT)/$(BASH_COMPLETIONS)/parlor"
	install -m 644 target/share/zsh "$(ROOT)/$(ZSH_COMPLETIONS)/_parlor"
	install -m 644 target/share/fish "$(ROOT)/$(FISH_COMPLETIONS)/parlor.fish"

uninstall:
	rm -f "$(ROOT)/bin/parlor" "$(ROOT)/bin/pbrain-parlor" "$(ROOT)/share/doc/parlor/LICENSES" \
	  "$(ROOT)/share/man/man6/parlor.6" "$(ROOT)/share/man/man6"/parlor-*.6 \
	  "$(ROOT)/$(BASH_COMPLETIONS)/parlor" "$(ROOT)/$(ZSH_COMPLETIONS)/_parlor" "$(ROOT)/$(FISH_COMPLETIONS)/parlor.fish"

tools:
	$(MVN) --quiet -DskipTests package dependency:build-classpath -Dmdep.outputFile=target/classpath

# ONLY names the benchmarks to run; docs/benchmarks.md lists them. A large young generation and a compiler at low
# priority keep this process's own pauses out of what it measures.
bench: tools
	java -XX:+UseSerialGC -Xms2800m -Xmn2600m -XX:SurvivorRatio=40 -XX:+AlwaysPreTouch \
	  -XX:ThreadPriorityPolicy=1 -XX:CompilerThreadPriority=19 $(TOOL) parlor.bench.Bench $(ONLY)

# Improves gomoku's weights by self-play. A generation takes about an hour of one core. It can be stopped, and goes on
# from what it has kept in target/training.
GENERATIONS ?= 8
weights: tools
	java -XX:+UseParallelGC -Xmx4g $(TOOL) parlor.tictactoe.solver.Training src/main/resources/parlor/tictactoe/weights.bin \
	  target/training $(GENERATIONS)

# Writes gomoku's book of puzzles. Stored games name a puzzle by its number, so a released book must stay as it is.
puzzles: tools
	java $(TOOL) parlor.tictactoe.solver.PuzzleMaker src/main/resources/parlor/tictactoe/puzzles.tsv

# Writes Katamino's book of challenges. It comes out the same each time.
book: tools
	java $(TOOL) parlor.katamino.BookMaker src/main/resources/parlor/katamino/book.tsv

pictures: tools
	java $(TOOL) parlor.pictures.Pictures docs/pictures

clean:
	rm -rf target
