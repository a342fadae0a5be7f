package org.feedmill.bench.crash;

/** How Feedmill is deployed while it is killed. */
enum Scenario {
    SQLITE("one instance, SQLite", 1),
    POSTGRES("two instances, PostgreSQL", 2);

    private final String title;
    private final int instances;

    Scenario(String title, int instances) {
        this.title = title;
        this.instances = instances;
    }

    String title() {
        return title;
    }

    int instances() {
        return instances;
    }
}
