package org.feedmill.engine;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.config.Refusal;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.FileFacts;
import org.feedmill.template.Plan;
import org.feedmill.tree.KnownTotals;
import org.jspecify.annotations.Nullable;

/**
 * What one pass found out about a file.
 *
 * @param refusal what stopped the reading early, if anything did
 * @param lackedTotals the totals that the pass gathered, if its rules needed them before it had them
 * @param sha256 empty if a row limit stopped the reading
 * @param size the file's bytes
 */
record Findings(
        Tally tally,
        Evidence.Verdict evidence,
        Report.Ignored ignored,
        @Nullable Refusal refusal,
        @Nullable KnownTotals lackedTotals,
        String sha256,
        long size) {

    private static final Set<ErrorCode> OF_KINDS =
            Set.of(ErrorCode.UNKNOWN_RECORD, ErrorCode.OUT_OF_ORDER, ErrorCode.MISSING_RECORD);

    /** What to read the file again with, if this pass will not do. */
    Optional<Premises> betterPremises(Premises used) {
        // A pass that only gathers totals, or that a refusal ends, has not seen all that the pass before it has.
        if (lackedTotals != null && !used.readings().isEmpty()) {
            return Optional.of(new Premises(used.readings(), used.areOfWholeFile(), lackedTotals, sha256, refusal));
        }
        if (evidence.overturned() && !(refusal != null && used.areOfWholeFile())) {
            return Optional.of(
                    new Premises(evidence.readings(), refusal == null && lackedTotals == null, null, "", null));
        }
        return Optional.ofNullable(lackedTotals)
                .map(totals -> new Premises(evidence.readings(), false, totals, sha256, refusal));
    }

    /** Whether the reading came to its end, and left no value in doubt. */
    boolean hasReadAll() {
        return refusal == null && evidence.doubts().isEmpty();
    }

    /** Whether the file is refused, whatever its documents show. */
    boolean refuses(Plan plan) {
        return !causesToRefuse(plan).isEmpty() || isAllRejected();
    }

    private boolean isAllRejected() {
        return tally.rejected > 0 && tally.accepted == 0;
    }

    /** Gives the verdict, and adds the causes of a refusal to the spool's errors. */
    Report conclude(Plan plan, Job job, int passes, Spool spool, List<ImportError> causesOfOutput) throws IOException {
        FileFacts file = job.facts();
        List<ImportError> causes = refuses(plan) ? causesToRefuse(plan) : causesOfOutput;
        causes.forEach(tally::count);
        tally.causes.addAll(causes);
        spool.addCauses(causes, tally.fileOrder());
        String cause = null;
        if (!causes.isEmpty()) {
            String sheet = causes.getFirst().table();
            cause = (sheet == null ? "" : "In '" + sheet + "': ")
                    + causes.getFirst().message();
        } else if (isAllRejected()) {
            cause = "Every row was rejected; the errors say why.";
        }
        Map<String, Long> datasets = new LinkedHashMap<>();
        plan.documents().forEach(document -> datasets.put(document.dataset().name(), 0L));
        for (DocumentFile document : spool.documents()) {
            if (cause == null) {
                datasets.put(document.dataset(), document.records());
            }
        }
        if (cause != null) {
            tally.withdrawAccepted();
        }
        return new Report(
                file.importId(),
                file.name(),
                Optional.ofNullable(job.entry()).map(Job.Entry::origin).orElse(null),
                sha256,
                cause != null ? Status.REFUSED : tally.rejected > 0 ? Status.PARTIAL : Status.DELIVERED,
                new Report.Rows(tally.accepted, tally.rejected, tally.skipped.total()),
                Collections.unmodifiableMap(datasets),
                Collections.unmodifiableMap(tally.errors),
                cause,
                tally.skipped.toReport(),
                ignored,
                evidence.settled(),
                tally.defusedFormulas,
                new Report.Timings(file.received(), Duration.between(file.received(), Instant.now()), passes));
    }

    private List<ImportError> causesToRefuse(Plan plan) {
        // What the rest of a file would have proved is unknown if reading stopped early, but a guess may be why it did.
        if (!evidence.doubts().isEmpty()
                && (refusal == null
                        || (evidence.pickedKinds()
                                && OF_KINDS.contains(refusal.error().code())))) {
            return Stream.concat(
                            evidence.doubts().stream(),
                            Stream.ofNullable(refusal).map(Refusal::error))
                    .toList();
        }
        Optional<ImportError> last = refusal != null
                ? Optional.of(refusal.error())
                : plan.maxRejected().flatMap(most -> most.check(tally.accepted, tally.rejected));
        return Stream.concat(tally.mismatches.errors().stream(), last.stream()).toList();
    }
}
