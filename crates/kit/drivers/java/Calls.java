package gridjudge;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Sends a compiled class's calls of one method to the static method of that name in StandIns. The layout of a class
 * file is in chapter 4 of The Java Virtual Machine Specification.
 */
final class Calls {
    private static final int POOL_START = 8;
    private static final byte TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** The bytes that follow a constant's tag, by tag. A text has its own length after these. */
    private static final int[] CONSTANT_BYTES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final byte INVOKE_VIRTUAL = (byte) 0xB6, INVOKE_STATIC = (byte) 0xB8;

    private final ByteBuffer file;
    /** Where each constant's tag is. */
    private final int[] constants;
    private final int poolEnd;

    private Calls(byte[] bytes) {
        file = ByteBuffer.wrap(bytes.clone());
        constants = new int[number(POOL_START)];
        int at = POOL_START + 2;
        for (int index = 1; index < constants.length; index++) {
            byte tag = file.get(at);
            constants[index] = at;
            at += 1 + CONSTANT_BYTES[tag] + (tag == TEXT ? number(at + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        poolEnd = at;
    }

    /** A method that is not static gets its receiver as a first argument. */
    static byte[] redirect(byte[] bytes, String owner, String name, boolean isStatic) throws IOException {
        Calls calls = new Calls(bytes);
        for (int index = 1; index < calls.constants.length; index++) {
            if (calls.isMethod(index, owner, name)) {
                return calls.redirect(index, name, isStatic ? "" : "L" + owner + ";");
            }
        }
        return bytes;
    }

    /** Whether it calls a constructor of one of these classes whose first parameter is a String. */
    static boolean constructsFromText(byte[] bytes, String... owners) {
        Calls calls = new Calls(bytes);
        for (int index = 1; index < calls.constants.length; index++) {
            for (String owner : owners) {
                if (calls.isMethod(index, owner, "<init>") && calls.typeOf(index).startsWith("(Ljava/lang/String;")) {
                    return true;
                }
            }
        }
        return false;
    }

    private int number(int at) {
        return file.getChar(at);
    }

    /** The constant that the first or second field of another refers to. */
    private int field(int index, int nth) {
        return number(constants[index] + 1 + 2 * nth);
    }

    private String text(int index) {
        return new String(file.array(), constants[index] + 3, field(index, 0), StandardCharsets.UTF_8);
    }

    private String typeOf(int method) {
        return text(field(field(method, 1), 1));
    }

    private boolean isMethod(int index, String owner, String name) {
        return constants[index] > 0 && file.get(constants[index]) == METHOD
                && text(field(field(index, 0), 0)).equals(owner) && text(field(field(index, 1), 0)).equals(name);
    }

    /** Adds five constants that name the stand-in, and makes the method's own constant refer to them. */
    private byte[] redirect(int method, String name, String receiver) throws IOException {
        int first = constants.length;
        ByteArrayOutputStream added = new ByteArrayOutputStream();
        DataOutputStream pool = new DataOutputStream(added);
        String type = "(" + receiver + typeOf(method).substring(1);
        for (String text : new String[] {"gridjudge/StandIns", name, type}) {
            pool.write(TEXT);
            pool.writeUTF(text);
        }
        pool.write(CLASS);
        pool.writeShort(first);
        pool.write(NAME_AND_TYPE);
        pool.writeShort(first + 1);
        pool.writeShort(first + 2);
        file.putChar(constants[method] + 1, (char) (first + 3)).putChar(constants[method] + 3, (char) (first + 4));
        file.putChar(POOL_START, (char) (first + 5));
        if (!receiver.isEmpty()) {
            makeCallsStatic(method);
        }
        ByteBuffer whole = ByteBuffer.allocate(file.capacity() + added.size());
        whole.put(file.array(), 0, poolEnd).put(added.toByteArray()).put(file.array(), poolEnd, file.capacity() - poolEnd);
        return whole.array();
    }

    /** Both instructions are three bytes long and take the same from the stack, so nothing else in the code moves. */
    private void makeCallsStatic(int method) {
        // Past the flags, the class and its parent are the interfaces, then the fields, then the methods.
        int at = poolEnd + 8 + 2 * number(poolEnd + 6);
        for (int list = 0; list < 2; list++) {
            int members = number(at);
            for (at += 2; members > 0; members--) {
                int attributes = number(at + 6);
                for (at += 8; attributes > 0; attributes--, at += 6 + file.getInt(at + 2)) {
                    if (text(number(at)).equals("Code")) {
                        makeCallsStatic(method, at + 14, at + 14 + file.getInt(at + 10));
                    }
                }
            }
        }
    }

    private void makeCallsStatic(int method, int codeStart, int codeEnd) {
        for (int at = codeStart; at + 2 < codeEnd; at++) {
            if (file.get(at) == INVOKE_VIRTUAL && number(at + 1) == method) {
                file.put(at, INVOKE_STATIC);
            }
        }
    }
}
