package org.feedmill.bench.calls.peer;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.bench.peer.NdjsonFile;

/** Writes calls as NDJSON. */
final class CallWriter extends NdjsonFile<Call> {
    private static final SerializedString ID = new SerializedString("id");
    private static final SerializedString CALLER = new SerializedString("caller");
    private static final SerializedString CALLEE = new SerializedString("callee");
    private static final SerializedString AT = new SerializedString("at");
    private static final SerializedString SECONDS = new SerializedString("seconds");
    private static final SerializedString PRICE = new SerializedString("price");
    private static final SerializedString ROAMING = new SerializedString("roaming");
    private static final SerializedString PLAN = new SerializedString("plan");
    private static final SerializedString CITY = new SerializedString("city");
    private static final SerializedString NOTE = new SerializedString("note");

    CallWriter(Path file) throws IOException {
        super(file);
    }

    @Override
    protected void writeFields(Call call, JsonGenerator json) throws IOException {
        writeFieldsOf(call, json);
    }

    static void writeFieldsOf(Call call, JsonGenerator json) throws IOException {
        json.writeFieldName(ID);
        json.writeNumber(call.id());
        json.writeFieldName(CALLER);
        json.writeString(call.caller());
        json.writeFieldName(CALLEE);
        json.writeString(call.callee());
        json.writeFieldName(AT);
        json.writeString(call.at());
        json.writeFieldName(SECONDS);
        json.writeNumber(call.seconds());
        json.writeFieldName(PRICE);
        json.writeNumber(call.price());
        json.writeFieldName(ROAMING);
        json.writeBoolean(call.roaming());
        json.writeFieldName(PLAN);
        json.writeString(call.plan());
        json.writeFieldName(CITY);
        json.writeString(call.city());
        json.writeFieldName(NOTE);
        json.writeString(call.note());
    }
}
