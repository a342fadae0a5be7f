package org.feedmill.console;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.health.HealthCheck;
import org.apache.camel.health.HealthCheckHelper;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.health.HealthCheckResultBuilder;
import org.apache.camel.impl.health.AbstractHealthCheck;
import org.apache.camel.impl.health.ContextHealthCheck;
import org.apache.camel.impl.health.DefaultHealthCheckRegistry;

/** Camel's health checks: its own of the context, and one for each feed. */
final class HealthChecks {
    private final CamelContext camel;

    /** A feed that is stuck is not ready, but a restart would not help it. */
    private static final class OfFeed extends AbstractHealthCheck {
        private final String feed;
        private final Overview overview;

        OfFeed(String feed, Overview overview) {
            super("feedmill", "feed:" + feed);
            this.feed = feed;
            this.overview = overview;
        }

        @Override
        public boolean isLiveness() {
            return false;
        }

        @Override
        protected void doCall(HealthCheckResultBuilder result, Map<String, Object> options) {
            List<String> troubles = overview.of(feed).troubles();
            result.state(troubles.isEmpty() ? HealthCheck.State.UP : HealthCheck.State.DOWN)
                    .message(troubles.isEmpty() ? null : String.join(" ", troubles));
        }
    }

    HealthChecks(CamelContext camel, Overview overview) {
        this.camel = camel;
        HealthCheckRegistry registry = new DefaultHealthCheckRegistry(camel);
        camel.getCamelContextExtension().addContextPlugin(HealthCheckRegistry.class, registry);
        registry.register(new ContextHealthCheck());
        overview.namesOfThoseOn().forEach(feed -> registry.register(new OfFeed(feed, overview)));
    }

    void all(RoutingContext request) {
        answer(request, HealthCheckHelper.invoke(camel, "full"));
    }

    void live(RoutingContext request) {
        answer(request, HealthCheckHelper.invokeLiveness(camel, "full"));
    }

    private static void answer(RoutingContext request, Collection<HealthCheck.Result> results) {
        boolean isUp = results.stream().allMatch(result -> result.getState() == HealthCheck.State.UP);
        List<JsonObject> checks = results.stream()
                .map(result -> new JsonObject()
                        .put("name", result.getCheck().getId())
                        .put("status", result.getState().name())
                        .put("message", result.getMessage().orElse(null)))
                .toList();
        request.response().setStatusCode(isUp ? 200 : 503);
        Answers.json(
                request, new JsonObject().put("status", isUp ? "UP" : "DOWN").put("checks", new JsonArray(checks)));
    }
}
