package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Results as {@code DIR/STEM.ENDING}. They are spooled in that folder, so each appears whole, by a rename. */
public record ResultFolder(Path folder, Engine engine) {

    /** Why these inputs cannot go here together, if they cannot. */
    public Optional<String> clashAmong(List<Path> inputs) {
        Map<Path, Path> inputsByResult = new HashMap<>();
        for (Path input : inputs) {
            for (Path result : possibleResults(String.valueOf(input.getFileName()))) {
                Path other = inputsByResult.put(FileNames.located(result), input);
                if (other != null) {
                    return Optional.of(other + " and " + input + " would both be written to " + result
                            + ". Rename one, or convert them into separate folders.");
                }
            }
        }
        return inputs.stream()
                .filter(input -> inputsByResult.containsKey(FileNames.located(input)))
                .findFirst()
                .map(input -> "The results of " + inputsByResult.get(FileNames.located(input))
                        + " would replace the input " + input + ". Choose another folder.");
    }

    /** The folder in which to spool. */
    public Path scratchParent() throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    public void publish(Outcome outcome) throws IOException {
        String fileName = outcome.report().file();
        // An earlier run's dataset or errors must not pass for this one's.
        for (Path earlier : possibleResults(fileName)) {
            Files.deleteIfExists(earlier);
        }
        List<Path> results = new ArrayList<>(outcome.datasets());
        results.addAll(outcome.errorFiles());
        results.add(outcome.reportFile());
        for (Path result : results) {
            Files.move(result, place(fileName, String.valueOf(result.getFileName())), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private List<Path> possibleResults(String fileName) {
        return engine.possibleResults(fileName).stream()
                .map(ending -> place(fileName, ending))
                .toList();
    }

    private Path place(String fileName, String ending) {
        return folder.resolve(FileNames.stem(fileName) + "." + ending);
    }
}
