package org.feedmill.console;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;
import org.feedmill.FeedmillException;
import org.feedmill.deliver.Secrets;

/** Ends requests. */
final class Answers {
    /** Ends a request with a status and a sentence for the user. */
    static final class Denial extends RuntimeException {
        final int status;

        Denial(int status, String message) {
            super(message, null, false, false);
            this.status = status;
        }
    }

    private Answers() {}

    static void json(RoutingContext request, JsonObject body) {
        json(request, body.encode());
    }

    static void json(RoutingContext request, String body) {
        request.response()
                .putHeader("Content-Type", "application/json; charset=utf-8")
                .end(body);
    }

    /** What the request still has to send is not read, so the connection ends. */
    static void failure(RoutingContext request, Secrets secrets) {
        Throwable fault = request.failure();
        int status = switch (fault) {
            case null -> request.statusCode();
            case Denial denial -> denial.status;
            case FeedmillException known when known.kind() == FeedmillException.Kind.TEMPLATE -> 400;
            default -> 500;
        };
        String message = switch (fault) {
            case null -> request.response().setStatusCode(status).getStatusMessage() + ".";
            case Denial denial -> denial.getMessage();
            default -> secrets.causeOf(fault);
        };
        if (!request.response().headWritten()) {
            request.response().setStatusCode(status).putHeader("Connection", "close");
            request.addEndHandler(sent -> request.request().connection().close());
            json(request, new JsonObject().put("error", message));
        }
    }

    static String parameter(RoutingContext request, String name) {
        return Objects.toString(request.queryParams().get(name), "");
    }
}
