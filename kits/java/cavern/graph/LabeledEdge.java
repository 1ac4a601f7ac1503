package graph;

public interface LabeledEdge<V extends Node<V, A>, A extends Edge<V, A>, Label> extends Edge<V, A> {
    Label label();
}
