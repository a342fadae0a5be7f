package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.FeedmillException;
import org.feedmill.camel.Runner;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.KeptFaults;
import org.feedmill.deliver.Replay;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.Verdict;

/** Answers for one import, or one entry of an archive: what became of it, its faults and rejects, and its replay. */
record OneImport(Runner runner, Supplier<Ledger> ledger) {
    private static final int MOST_ENTRIES = 500;
    private static final Map<String, Replay.Word> WORDS = Map.of(
            "replay",
            Replay.Word.NONE,
            "again",
            Replay.Word.AGAIN,
            "delivered",
            Replay.Word.DELIVERED,
            "give-up",
            Replay.Word.GIVE_UP);

    void show(RoutingContext request) {
        String id = request.pathParam("id");
        Import row = known(id);
        List<Verdict> verdicts = ledger.get().verdicts(row, id);
        List<Handover> handovers = ledger.get().handovers(row.id());
        JsonObject answer = ImportList.summary(row, verdicts)
                .put("id", id)
                .put("replayOf", row.replayOf())
                .put(
                        "replays",
                        ledger.get().replaysOf(id).stream().map(Import::id).toList())
                .put("isInDoubt", row.isInDoubt(handovers))
                .put(
                        "targets",
                        handovers.stream()
                                .filter(it -> it.phase() == Step.SENT)
                                .map(it -> it.target() + ": " + Statuses.of(it))
                                .toList());
        if (verdicts.size() == 1) {
            answer.put("file", verdicts.getFirst().file())
                    .put("report", new JsonObject(verdicts.getFirst().report()));
        } else {
            answer.put(
                    "entries",
                    verdicts.stream()
                            .limit(MOST_ENTRIES)
                            .map(it -> ImportList.summary(row, List.of(it))
                                    .put("id", it.id())
                                    .put("file", it.file()))
                            .toList());
        }
        Answers.json(request, answer);
    }

    void marked(RoutingContext request) throws IOException {
        Path copy = runner.newScratch();
        try {
            Answers.json(
                    request,
                    Files.readString(
                            fetch(request, faults -> faults.marked(copy)).file()));
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    void rejects(RoutingContext request) throws IOException {
        Path copy = runner.newScratch();
        KeptFaults.Kept rejects = fetch(request, faults -> faults.rejects(copy));
        request.response()
                .putHeader("Content-Type", "application/octet-stream")
                .putHeader(
                        "Content-Disposition",
                        "attachment; filename*=UTF-8''"
                                + URLEncoder.encode(rejects.name(), UTF_8)
                                        .replace("+", "%20")
                                        .replace("*", "%2A"))
                .sendFile(rejects.file().toString())
                .onFailure(request::fail)
                .onComplete(sent -> FileUtils.deleteQuietly(copy.toFile()));
    }

    private KeptFaults.Kept fetch(RoutingContext request, IOFunction<KeptFaults, Optional<KeptFaults.Kept>> which)
            throws IOException {
        String id = request.pathParam("id");
        Import row = known(id);
        List<Verdict> verdicts = ledger.get().verdicts(row, id);
        try (Custody custody = runner.openCustody(row.feed())) {
            return which.apply(new KeptFaults(
                            custody,
                            row,
                            verdicts.size() == 1 ? verdicts.getFirst().id() : id))
                    .orElseThrow(
                            () -> new Answers.Denial(
                                    404,
                                    "Its rejected rows are not kept here: it has not come that far, its folder has been removed, or another instance has it."));
        }
    }

    private Import known(String id) {
        try {
            return ledger.get().require(id);
        } catch (FeedmillException _) {
            throw new Answers.Denial(404, "There is no import " + id + ".");
        }
    }

    void replay(RoutingContext request) {
        known(request.pathParam("id"));
        Replay.Result result = runner.replay(
                request.pathParam("id"),
                Setting.of("replay", "word", request.pathParam("word")).choice(WORDS));
        Answers.json(request, new JsonObject().put("id", result.importId()).put("note", result.note()));
    }
}
