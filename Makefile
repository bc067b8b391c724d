MVN := mvn --batch-mode --no-transfer-progress
SOURCES := pom.xml $(shell find src/main)

.PHONY: build run test format bench clean

build: target/parlor

target/parlor: $(SOURCES)
	$(MVN) --quiet -Dmaven.test.skip=true package

run: target/parlor
	@target/parlor $(ARGS)

test:
	$(MVN) -Pchecks verify

format:
	$(MVN) --quiet spotless:apply

# A young generation this large keeps the pauses of the benchmark out of what it measures.
BENCH_JAVA := -XX:+UseSerialGC -Xms700m -Xmn600m -XX:+AlwaysPreTouch

# ONLY names the benchmarks to run; docs/benchmarks.md lists them.
bench:
	$(MVN) --quiet -DskipTests package dependency:build-classpath -Dmdep.outputFile=target/classpath
	java $(BENCH_JAVA) -cp "target/test-classes:target/classes:$$(cat target/classpath)" parlor.bench.Bench $(ONLY)

clean:
	rm -rf target
