"""The test harness: servers, browsers and generated reviews. The benchmarks use it too."""
