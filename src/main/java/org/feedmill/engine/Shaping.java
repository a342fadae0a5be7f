package org.feedmill.engine;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.feedmill.ImportError;
import org.feedmill.config.Refusal;
import org.feedmill.shape.Material;
import org.feedmill.shape.Rejections;
import org.feedmill.shape.Shape;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;

/** Makes the shaped documents from the rows that a whole pass has kept. */
record Shaping(Job job, Findings findings, Spool spool, Rejections rejections) {
    /** Gives the causes to refuse the file. If it adds to the rejections, what it has written is of no use. */
    List<ImportError> write(Plan plan, SpillSpace space, int passes) throws IOException {
        List<Shape> shapes = plan.outputs().stream()
                .filter(Shape.class::isInstance)
                .map(Shape.class::cast)
                .toList();
        Tally tally = findings.tally();
        Material material = new Material(
                spool::store,
                tally.fileValues,
                job.facts().received(),
                tally::sheetOf,
                space,
                rejections,
                () -> job.tellProgress(
                        findings.size(),
                        findings.size(),
                        tally.accepted + tally.rejected + tally.skipped.total(),
                        passes));
        long rejected = rejections.size();
        try {
            shapes.forEach(shape -> shape.rejectOrphans(material));
            for (Shape shape : shapes) {
                if (rejections.size() == rejected && !findings.refuses(plan)) {
                    try (OutputStream out = spool.create(shape.fileName())) {
                        List<ImportError> causes = shape.write(material, out);
                        if (!causes.isEmpty()) {
                            return causes;
                        }
                    }
                }
            }
            return List.of();
        } catch (Refusal refusal) {
            return List.of(refusal.error());
        }
    }
}
