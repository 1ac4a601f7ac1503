package graph;

public interface DirectedGraph<Vertex, Arc> {
    Iterable<Arc> outgoingEdges(Vertex from);

    Vertex source(Arc arc);

    Vertex dest(Arc arc);
}
