package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.ImportError;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.parse.Batch;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.Framer;
import org.feedmill.parse.IgnoredParts;
import org.feedmill.parse.TableJudge;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RowReader;

/** One reading of a file from start to end. A second is needed only if the first assumed a convention wrongly. */
final class Pass {
    private final Plan plan;
    private final Tuning tuning;
    private final Spool spool;
    private final Tally tally = new Tally();
    private final IgnoredParts ignored = new IgnoredParts();

    Pass(Plan plan, Tuning tuning, Spool spool) {
        this.plan = plan;
        this.tuning = tuning;
        this.spool = spool;
    }

    /** Reads the file into the spool, under the readings that an earlier pass proved, if any. */
    Findings read(Path input, List<Reading> proved) throws IOException {
        try (Source source = Source.open(input)) {
            Evidence evidence = new Evidence(plan.table(), Optional.empty());
            ImportError refusal = null;
            try {
                RowReader reader = plan.tokenizer().open(source, new TableJudge(plan.table()), tuning.readSize());
                evidence = new Evidence(plan.table(), reader.cellSeparator());
                readRows(reader, evidence, proved);
            } catch (Refusal cause) {
                refusal = cause.error();
            }
            // The framer runs ahead of a worker's refusal, by a distance that must not show in the report.
            long lastLine = refusal == null || refusal.line() == 0 ? Long.MAX_VALUE : refusal.line();
            return new Findings(tally, evidence.weigh(), ignored.upTo(lastLine), refusal, source.sha256());
        }
    }

    private void readRows(RowReader reader, Evidence evidence, List<Reading> proved) throws IOException {
        try (SpillSpace spill = new SpillSpace(spool.scratchFile(), tuning.heapBudget());
                Pipeline pipeline = new Pipeline(
                        plan, tuning, new Committer(plan, spool, reader, new KeyIndex(spill), evidence, tally))) {
            Framer framer = new Framer(plan.table(), reader, pipeline, ignored);
            try {
                List<Reading> readings = proved;
                for (Batch batch = framer.next(); batch != null; batch = framer.next()) {
                    if (readings.isEmpty()) {
                        readings = pipeline.submitFirst(batch, new Evidence(plan.table(), reader.cellSeparator()));
                    } else {
                        pipeline.submit(batch, readings, framer.isDrained());
                    }
                }
            } finally {
                // A fault in an earlier batch comes before whatever stopped the framer.
                pipeline.drain();
            }
        }
    }
}
