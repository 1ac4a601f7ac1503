package game;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import karst.Json;

final class ScramPhase implements ScramState {
    private final Session session;
    private final Map<Long, Node> nodesById = new LinkedHashMap<>();
    private final Set<Node> nodes;
    private final Node exit;
    private Node at;
    private int stepsLeft;

    ScramPhase(Session session) {
        this.session = session;
        Json view = session.view(), tiles = session.events().get(0).get("tiles");
        for (Json tile : tiles) nodesById.put(tile.get("id").asLong(), nodeOf(tile, view));
        for (Json tile : tiles) {
            for (Json edge : tile.get("edges")) {
                node(tile.get("id")).connect(node(edge.get("to")), edge.get("weight").asInt());
            }
        }
        nodes = Collections.unmodifiableSet(new LinkedHashSet<>(nodesById.values()));
        exit = node(view.get("exit"));
        look();
    }

    @Override
    public Node currentNode() {
        return at;
    }

    @Override
    public Node getExit() {
        return exit;
    }

    @Override
    public Collection<Node> allNodes() {
        return nodes;
    }

    @Override
    public int stepsLeft() {
        return stepsLeft;
    }

    @Override
    public void moveTo(Node node) {
        if (session.isIn("scram")) session.moveTo(at.getEdge(node).getDest().getId());
        if (!session.isIn("scram")) throw new Session.PhaseOver();
        look();
    }

    private void look() {
        at = node(session.view().get("at"));
        at.getTile().empty();
        stepsLeft = session.view().get("stepsLeft").asInt();
    }

    private Node node(Json id) {
        return nodesById.get(id.asLong());
    }

    private static Node nodeOf(Json tile, Json view) {
        long id = tile.get("id").asLong();
        // The first tile's gold is in the solver's hands before the map is sent.
        int gold = (id == view.get("at").asLong() ? view : tile).get("gold").asInt();
        Tile.Type type = id == view.get("exit").asLong() ? Tile.Type.ENTRANCE : Tile.Type.FLOOR;
        return new Node(id, new Tile(tile.get("row").asInt(), tile.get("col").asInt(), gold, type));
    }
}
