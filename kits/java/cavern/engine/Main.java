package {{engine}};

import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import karst.Arena;
import karst.Json;

/** Plays {{solver}} in each game that Karst starts. */
public final class Main {
    /** Solvers often recurse once for each tile. */
    private static final long STACK_BYTES = 64L << 20;

    public static void main(String[] args) {
        new Thread(null, Main::serve, "solver", STACK_BYTES).start();
    }

    private static void serve() {
        Arena arena = new Arena();
        // A solver that waits for a key must not swallow Karst's messages.
        System.setIn(InputStream.nullInputStream());
        try {
            while (true) {
                Json message = arena.receive();
                if (!message.get("type").is("start")) continue;
                if (!message.get("game").is("cavern")) {
                    throw new IllegalStateException("{{solver}} is a solver for cavern, not for " + message.get("game").asString());
                }
                try (SolverLoader loader = new SolverLoader()) {
                    loader.loadClass(KarstSession.class.getName()).getMethod("play", Arena.class).invoke(null, arena);
                }
            }
        } catch (Throwable error) {
            while (error instanceof InvocationTargetException) error = error.getCause();
            error.printStackTrace();
            System.exit(1);
        }
    }

    /** Loads the solver's classes anew, in whatever package, so that no static field carries one game into the next. */
    private static final class SolverLoader extends URLClassLoader {
        SolverLoader() {
            super(new URL[] {Main.class.getProtectionDomain().getCodeSource().getLocation()}, getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("karst.") ? Main.class.getClassLoader().loadClass(name) : super.findClass(name);
        }
    }
}
