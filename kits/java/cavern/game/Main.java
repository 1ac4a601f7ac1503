package game;

import java.net.URL;
import java.net.URLClassLoader;
import karst.Arena;

/** Plays submit.Pollack in each game that Karst starts. */
public final class Main {
    /** Solvers often recurse once for each tile. */
    private static final long STACK_BYTES = 64L << 20;

    public static void main(String[] args) {
        new Thread(null, Main::serve, "solver", STACK_BYTES).start();
    }

    private static void serve() {
        Arena arena = new Arena();
        try {
            while (true) {
                if (!arena.receive().get("type").is("start")) continue;
                try (SolverLoader loader = new SolverLoader()) {
                    Finder solver = (Finder) loader.loadClass("submit.Pollack").getConstructor().newInstance();
                    arena.sendReady();
                    new Session(arena).play(solver);
                }
            }
        } catch (Throwable error) {
            error.printStackTrace();
            System.exit(1);
        }
    }

    /** Loads the solver's own classes anew, so that no static field carries one game into the next. */
    private static final class SolverLoader extends URLClassLoader {
        SolverLoader() {
            super(new URL[] {Main.class.getProtectionDomain().getCodeSource().getLocation()}, getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("game.") ? Main.class.getClassLoader().loadClass(name) : super.findClass(name);
        }
    }
}
