package org.feedmill.convert;

import java.util.List;
import org.feedmill.value.Field;

/** One result of an import: its name, and the slots of a converted row that it shows. */
public record Dataset(String name, List<Field> fields) {}
