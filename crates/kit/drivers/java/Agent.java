package gridjudge;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.security.ProtectionDomain;

/** Has the library ask StandIns which file to open. Its readers, writers and scanners all go through these classes. */
public final class Agent implements ClassFileTransformer {
    private static final String PROVIDER = "java/nio/file/spi/FileSystemProvider";

    private Agent() {}

    public static void premain(String options, Instrumentation jvm) throws UnmodifiableClassException {
        Class<?>[] opening = {FileInputStream.class, FileOutputStream.class, Files.class, FileChannel.class};
        Agent agent = new Agent();
        jvm.addTransformer(agent, true);
        jvm.retransformClasses(opening);
        jvm.removeTransformer(agent);
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> known, ProtectionDomain domain, byte[] bytes) {
        if (known == null) {
            return null;
        }
        try {
            if (name.startsWith("java/io/")) {
                return Calls.redirect(bytes, "java/io/File", "getPath", false);
            }
            for (String method : new String[] {"newInputStream", "newOutputStream", "newByteChannel", "newFileChannel"}) {
                bytes = Calls.redirect(bytes, PROVIDER, method, false);
            }
            return bytes;
        } catch (IOException impossible) {
            return null;
        }
    }
}
