from scenes.games.example.scene import ExampleScene

SCENE = ExampleScene
