package {{basePackage}};

import {{engine}}.{{FindState}};
import {{engine}}.{{ScramState}};

/** A solver. Karst makes a new one for each game. */
public {{baseKind}} {{Base}} {
    /** Walks to the Orb, in as few steps as it can, and returns there. */
    public abstract void {{find}}({{FindState}} state);

    /** Gathers gold, and returns on the exit before its steps run out. */
    public abstract void {{scram}}({{ScramState}} state);
}
