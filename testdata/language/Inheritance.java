public class Inheritance {
    static abstract class Animal {
        String name = "animal";
        static String kind() { return "static animal"; }
        abstract String sound();
        private String secret() { return "animal's"; }
        Animal self() { return this; }
        public String toString() { return sound() + " " + secret(); }
    }

    static class Dog extends Animal {
        String name = "dog";
        static String kind() { return "static dog"; }
        String sound() { return "woof"; }
        String secret() { return "dog's"; }
        @Override Dog self() { return this; }
    }

    static final class Puppy extends Dog {
        String sound() { return super.sound() + "ie " + super.name + " " + ((Animal) this).name; }
    }

    public static void main(String[] args) {
        Animal animal = new Puppy();
        System.out.println(animal + " " + animal.name + " " + animal.kind() + " " + ((Dog) animal).self().name + " " + animal.self().name);
        System.out.println((animal instanceof Dog) + " " + (new Dog() instanceof Puppy) + " " + animal.getClass().getSuperclass().getSimpleName());
    }
}
