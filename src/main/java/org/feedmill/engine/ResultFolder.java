package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.feedmill.Report;

/** Results as {@code DIR/STEM.ENDING}. They are spooled in that folder, so each appears whole, by a rename. */
public final class ResultFolder {
    private final Path folder;
    private final Engine engine;
    private final Map<Path, Path> inputsByResult = new HashMap<>();
    private final Map<Path, Path> inputsByPlace = new HashMap<>();

    public ResultFolder(Path folder, Engine engine) {
        this.folder = folder;
        this.engine = engine;
    }

    /** Takes note of all the inputs, and says why they cannot go here together, if they cannot. */
    public Optional<String> clashAmong(List<Path> inputs) {
        inputs.forEach(input -> inputsByPlace.put(FileNames.located(input), input));
        for (Path input : inputs) {
            String fileName = String.valueOf(input.getFileName());
            Optional<String> clash = claim(input, possibleResults(FileNames.stem(fileName), fileName), false);
            if (clash.isPresent()) {
                return clash;
            }
        }
        return Optional.empty();
    }

    private Optional<String> claim(Path input, List<Path> results, boolean hasClaimed) {
        for (Path result : results) {
            Path other = inputsByResult.putIfAbsent(FileNames.located(result), input);
            if (other != null && !(hasClaimed && other.equals(input))) {
                return Optional.of(other + " and " + input + " would both be written to " + result
                        + ". Rename one, or convert them into separate folders.");
            }
        }
        return results.stream()
                .map(result -> inputsByPlace.get(FileNames.located(result)))
                .filter(Objects::nonNull)
                .findFirst()
                .map(replaced -> "The results of " + input + " would replace the input " + replaced
                        + ". Choose another folder.");
    }

    /** The folder in which to spool. */
    public Path scratchParent() throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** Publishes all the imports of an input; or none, and says why, if an archive's entries clash with another input. */
    public Optional<String> publish(Path input, List<Outcome> outcomes) throws IOException {
        List<String> stems = FileNames.distinctStems(
                outcomes.stream().map(outcome -> outcome.report().file()).toList());
        List<Path> places = new ArrayList<>();
        for (int i = 0; i < stems.size(); i++) {
            places.addAll(possibleResults(stems.get(i), outcomes.get(i).report().file()));
        }
        Report.Origin origin = outcomes.getFirst().report().origin();
        if (origin != null) {
            places.addAll(possibleResults(FileNames.stem(origin.archive()), origin.archive()));
        }
        Optional<String> clash = claim(input, places, true);
        if (clash.isEmpty()) {
            // An earlier run's dataset or errors must not pass for this one's.
            for (Path earlier : places) {
                Files.deleteIfExists(earlier);
            }
            for (int i = 0; i < stems.size(); i++) {
                publish(outcomes.get(i), stems.get(i));
            }
        }
        return clash;
    }

    private void publish(Outcome outcome, String stem) throws IOException {
        List<Path> results = new ArrayList<>(outcome.datasets());
        results.addAll(outcome.errorFiles());
        results.add(outcome.reportFile());
        for (Path result : results) {
            Files.move(result, folder.resolve(stem + "." + result.getFileName()), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private List<Path> possibleResults(String stem, String fileName) {
        return engine.possibleResults(fileName).stream()
                .map(ending -> folder.resolve(stem + "." + ending))
                .toList();
    }
}
