package {{engine}};

import java.util.*;
import karst.Json;

final class KarstScram extends GameState {
    /** The move is not made, so a solver that catches this may go on. */
    static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1;
        final long to;

        OutOfSteps(Edge edge, int stepsLeft) {
            super("the move to " + edge.dest + " costs " + edge.length + ", and " + stepsLeft + " is left");
            to = edge.dest.id;
        }
    }

    private static final boolean PICKS_UP_BY_HAND = {{picksUpByHand}};
    private static final boolean PICKS_UP_AT_START = {{picksUpAtStart}};
    private static final boolean PICKING_UP_NEEDS_GOLD = {{pickingUpNeedsGold}};

    private final KarstSession session;
    private final Map<Long, Node> nodesById = new HashMap<>();
    private final Set<Node> nodes;
    private final Node exit;
    private Node at;
    private int stepsLeft;
    private long goldPickedUp;

    KarstScram(KarstSession session) {
        this.session = session;
        Json view = session.view(), tiles = session.events().get(0).get("tiles");
        for (Json tile : tiles) nodesById.put(tile.get("id").asLong(), nodeOf(tile, view));
        for (Json tile : tiles) {
            Node from = node(tile.get("id"));
            List<Edge> edges = new ArrayList<>();
            for (Json edge : tile.get("edges")) edges.add(new Edge(from, node(edge.get("to")), edge.get("weight").asInt()));
            from.connect(edges);
        }
        exit = node(view.get("exit"));
        nodes = Collections.unmodifiableSet(new HashSet<>(inOrderOfDigging()));
        look(PICKS_UP_AT_START);
    }

    @Override
    public Node {{currentNode}}() {
        return at;
    }

    @Override
    public Node {{exit}}() {
        return exit;
    }

    @Override
    public Collection<Node> {{allNodes}}() {
        return nodes;
    }

    @Override
    public int {{stepsLeft}}() {
        return stepsLeft;
    }

    @Override
    public void moveTo(Node node) {
        Edge edge = at.edgeTo(node);
        if (edge.length > stepsLeft) throw new OutOfSteps(edge, stepsLeft);
        session.moveTo(node.id);
        if (!session.isIn("scram")) throw new KarstSession.PhaseOver();
        look(true);
    }

    @Override
    public void {{pickUp}}() {
        if (PICKING_UP_NEEDS_GOLD && at.tile.gold == 0) throw new IllegalStateException("no gold lies on " + at);
        goldPickedUp += at.tile.empty();
    }

    /** What Karst has counted on arrival, and the course's engine would not. */
    long goldLeftLying() {
        return session.view().get("gold").asLong() - goldPickedUp;
    }

    private void look(boolean picksUp) {
        at = node(session.view().get("at"));
        if (picksUp && !PICKS_UP_BY_HAND) goldPickedUp += at.tile.empty();
        stepsLeft = session.view().get("stepsLeft").asInt();
    }

    /** Outwards from the exit, looking north, east, south and west. It orders the nodes that share a bucket. */
    private Set<Node> inOrderOfDigging() {
        List<Node> queue = new ArrayList<>(List.of(exit));
        Set<Node> dug = new LinkedHashSet<>(queue);
        for (int next = 0; next < queue.size(); next++) {
            Node from = queue.get(next);
            List<Node> around = new ArrayList<>(from.neighbors);
            around.sort(Comparator.comparingInt(to -> direction(from.tile, to.tile)));
            for (Node node : around) if (dug.add(node)) queue.add(node);
        }
        // A hand-made cavern may have tiles that no way leads to.
        dug.addAll(nodesById.values());
        return dug;
    }

    private static int direction(Tile from, Tile to) {
        return to.row < from.row ? 0 : to.column > from.column ? 1 : to.row > from.row ? 2 : 3;
    }

    private Node node(Json id) {
        return nodesById.get(id.asLong());
    }

    private static Node nodeOf(Json tile, Json view) {
        long id = tile.get("id").asLong();
        // Karst has counted the first tile's gold before the map is sent.
        int gold = (id == view.get("at").asLong() ? view : tile).get("gold").asInt();
        Tile.{{TileType}} type = id == view.get("exit").asLong() ? Tile.{{TileType}}.ENTRANCE : Tile.{{TileType}}.FLOOR;
        return new Node(id, new Tile(tile.get("row").asInt(), tile.get("col").asInt(), gold, type));
    }
}
